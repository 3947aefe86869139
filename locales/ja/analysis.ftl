comment-changed = このコメントは別のタブか別の端末で変更されました。
line-has-more = 自分の手が{ $moves }手、コメントが{ $comments }件削除されます。別のタブや端末で加えたものも含みます。
