comment-changed = This comment was changed in another tab or on another device.
line-has-more = This would delete moves of yours: { $moves }, and comments: { $comments }. Those from other tabs and devices are counted.
