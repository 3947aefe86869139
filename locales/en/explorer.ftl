explorer-book-people = From rated games in the lichess database.
explorer-book-engine = From games of Plywood’s engine against itself, not from people’s.
explorer-no-book = { $game } has no built-in book. Explore a file of games instead.
explorer-other-game = The file holds only other games than { $game }.
explorer-no-collection = There is no such collection.
explorer-pasted = Other imported games
explore-none = No game goes on from this position.
explore-columns = Move, games, and results: { $first }, draws, { $second }
