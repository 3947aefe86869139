chess-field-castling = { $side }は{ $square }のルークとキャスリングできる
chess-field-en-passant = アンパッサンのマス
chess-field-move-number = 手数
chess-field-halfmove-clock = 駒取りもポーンの動きもない半手の数
