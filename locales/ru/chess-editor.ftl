chess-field-castling = { $side } могут рокировать с ладьёй { $square }
chess-field-en-passant = Поле взятия на проходе
chess-field-move-number = Номер хода
chess-field-halfmove-clock = Полуходов без взятий и ходов пешками
