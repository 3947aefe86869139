explorer-book-people = lichessデータベースのレート戦に基づいています。
explorer-book-engine = 人の対局ではなく、Plywoodのエンジンの自己対局に基づいています。
explorer-no-book = { $game }には内蔵の定跡がありません。棋譜ファイルを指定してください。
explorer-other-game = このファイルには{ $game }以外のゲームの棋譜しかありません。
explorer-no-collection = そのコレクションはありません。
explorer-pasted = その他の読み込んだ棋譜
explore-none = この局面から続く対局はありません。
explore-columns = 手、対局数、結果（{ $first }、引き分け、{ $second }）
