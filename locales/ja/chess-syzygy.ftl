## Syzygy endgame tables

chess-syzygy-found = Syzygy テーブルが { $count } 個見つかりました（駒は { $pieces } 個まで）。
chess-syzygy-no-folder = Syzygy のフォルダー { $folder } が見つからないか、読み込めません。
chess-syzygy-empty-folder = { $folder } に Syzygy のファイル（.rtbw、.rtbz）がありません。
chess-syzygy-missing = Syzygy のファイルが { $count } 個足りません（{ $files }）。これらが必要な局面は Syzygy では評価されません。
chess-syzygy-damaged = Syzygy のファイル { $file } は破損しているか不完全なため、使用しません。
chess-syzygy-unreadable = Syzygy のファイル { $file } を読み込めないため、使用しません: { $cause }
