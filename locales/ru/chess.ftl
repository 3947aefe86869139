## The games

game-chess = Шахматы
pitch-chess = Переиграйте чужую армию и загоните её короля в ловушку.
game-chess960 = Шахматы-960
pitch-chess960 = Фигуры расставлены случайно, так что дебюты учить не нужно.
chess-numbered-start = Шахматы-960, позиция { $number }
chess-unknown-start = В шахматах-960 нет позиции «{ $number }». Их номера — от 0 до 959.

## Sides and pieces

chess-white = Белые
    .genitive = белых
chess-black = Чёрные
    .genitive = чёрных
piece-white-pawn = белая пешка
piece-white-knight = белый конь
piece-white-bishop = белый слон
piece-white-rook = белая ладья
piece-white-queen = белый ферзь
piece-white-king = белый король
piece-black-pawn = чёрная пешка
piece-black-knight = чёрный конь
piece-black-bishop = чёрный слон
piece-black-rook = чёрная ладья
piece-black-queen = чёрный ферзь
piece-black-king = чёрный король

## Endings

reason-checkmate = Мат
reason-stalemate = Пат
reason-repetition = Троекратное повторение позиции
reason-fifty_moves = Пятьдесят ходов без взятий и ходов пешками
reason-insufficient_material = Недостаточно материала для мата
reason-dead_position = Пешки заблокированы, и мат невозможен ни для одной из сторон
reason-time_vs_insufficient_material = Время истекло, но соперник не может поставить мат

## Moves read aloud

chess-role =
    { $role ->
       *[pawn] пешка
        [knight] конь
        [bishop] слон
        [rook] ладья
        [queen] ферзь
        [king] король
    }
chess-spoken-move = { chess-role } на { $to }
chess-spoken-move-from = { chess-role } с { $from } на { $to }
chess-spoken-capture = { chess-role } бьёт на { $to }
chess-spoken-capture-from = { chess-role } с { $from } бьёт на { $to }
chess-spoken-kingside = короткая рокировка
chess-spoken-queenside = длинная рокировка
chess-spoken-en-passant = { $move } на проходе
chess-spoken-promotion =
    { $move }, превращается в { $role ->
        [knight] коня
        [bishop] слона
        [rook] ладью
       *[queen] ферзя
    }
chess-spoken-check = { $move }, шах
chess-spoken-checkmate = { $move }, мат

## Refused moves

chess-not-a-move = «{ $move }» — не ход. Пишите латиницей: e4, Nf3, O-O или e2e4.
chess-illegal-move = Ход { $move } в этой позиции невозможен.
chess-king-in-check = Ход { $move } невозможен: король окажется под шахом.
chess-ambiguous-move = Ход { $move } неоднозначен. Выберите: { $candidates }.
chess-needs-promotion = В ходе { $move } укажите фигуру для превращения: Q, R, B или N, например e8=Q.
chess-cannot-promote = Ход { $move } невозможен: превращается только пешка на последней горизонтали.
chess-no-castling-right = Ход { $move } невозможен: право на рокировку в эту сторону потеряно.
chess-castling-blocked = Ход { $move } невозможен: на пути стоит фигура.
chess-castling-attacked = Ход { $move } невозможен: нельзя рокировать из-под шаха, под шах и через битое поле.

## Positions that can't be read

chess-fen-ranks = «{ $text }» — не доска в записи FEN: нужны 8 горизонталей через /, а здесь их { $count }.
chess-fen-rank-length =
    На горизонтали { $rank } в FEN { $count } { $count ->
        [one] поле
        [few] поля
       *[many] полей
    } вместо 8.
chess-fen-piece = «{ $text }» в FEN — не фигура (K, Q, R, B, N или P) и не число пустых полей.
chess-fen-turn = Очередь хода в FEN — это w или b, а не «{ $text }».
chess-fen-castling = Права на рокировку в FEN — это буквы из KQkq, вертикали ладей или -, а не «{ $text }».
chess-fen-en-passant = Поле взятия на проходе в FEN — это поле или -, а не «{ $text }».
chess-fen-counter = Счётчики ходов в FEN — целые числа от 0 до 65535, а не «{ $text }».
chess-fen-extra = В конце FEN есть лишнее: «{ $text }».
chess-dropped-castling = Права на рокировку «{ $text }» сняты: король или ладья не на исходном поле.
chess-dropped-castling-960 = Права на рокировку «{ $text }» сняты: с этих полей рокируют только в шахматах-960. Чтобы сохранить их, выберите эту игру.
chess-dropped-en-passant = Поле взятия на проходе убрано: ни одна пешка не может взять на { $square }.
chess-bad-packing = Эти байты — не упакованная шахматная позиция.

## Positions that can't be played from

chess-no-king = У { $side-genitive } нет короля.
chess-too-many-kings =
    У { $side-genitive } { $count } { $count ->
        [one] король
        [few] короля
       *[many] королей
    }, а должен быть ровно один.
chess-too-many-pieces = Фигур и пешек у { $side-genitive } { $count }, а может быть не больше 16.
chess-pawn-on-end-rank = На { $square } стоит пешка, но на первой и последней горизонталях пешек не бывает.
chess-waiting-side-in-check = Король { $side-genitive } под шахом, но сейчас ход { $mover-genitive }.

## Rules

rules-chess =
    Цель :: Напасть на короля соперника так, чтобы ему некуда было деться. Начинают белые, игроки по очереди ходят одной фигурой. Фигура, вставшая на поле чужой, снимает её с доски.
    Фигуры :: Ладья ходит на любое расстояние по прямой, слон — по диагонали, ферзь — и так и так. Перепрыгивать через фигуры они не могут. Король делает один шаг в любую сторону. Конь прыгает буквой «Г», на два поля прямо и одно вбок, через любые фигуры.
    Пешки :: Пешка идёт вперёд на одно поле, а первым ходом может и на два. Бьёт она на одно поле вперёд по диагонали. На последней горизонтали она превращается в ферзя, ладью, слона или коня. Если пешка двойным шагом прошла через поле, которое бьёт ваша пешка, её можно взять на этом поле, но только сразу: это взятие на проходе.
    Шах и мат :: Нападение на короля называется шахом, и от него нужно защититься следующим ходом. Оставлять своего короля под шахом нельзя. Если вам объявлен шах и ходов нет, это мат: вы проиграли.
    Рокировка :: Передвиньте короля на два поля к ладье, и она перепрыгнет через него. Король и ладья не должны были ходить раньше, поля между ними должны быть пусты, а король не может стоять под шахом, проходить через битое поле или вставать на него.
    Ничья :: Партия кончается вничью, если у игрока нет ходов и нет шаха (пат), если никто не может поставить мат из-за нехватки фигур или заблокированных пешек, если позиция повторилась в третий раз, если каждый сделал пятьдесят ходов без взятий и ходов пешками, а также по согласию.
    Первый совет :: Конь и слон стоят примерно по три пешки, ладья — пять, ферзь — девять. Перед каждым ходом смотрите, на что напал соперник.
rules-chess960 =
    Начало :: Фигуры за пешками перемешаны, у обеих сторон одинаково. Слоны стоят на полях разного цвета, а король — где-то между ладьями. Всего получается 960 позиций.
    Рокировка :: Пойдите королём на свою ладью. Они встанут как в обычных шахматах: король на g и ладья на f или король на c и ладья на d. Оба не должны были ходить раньше, на их пути и конечных полях не должно быть других фигур, а король не может стоять под шахом, проходить через битое поле или вставать на него.
    Всё остальное :: Ходы, мат и ничьи такие же, как в шахматах.

## Credit

chess-pieces-credit = Шахматные фигуры нарисовал Колин М. Л. Бёрнетт (Colin M. L. Burnett); они используются по лицензии BSD.

## Files

pgn-unclosed-comment = Комментарий открыт, но не закрыт.
pgn-unclosed-variation = Вариант открыт, но не закрыт.
pgn-variation-before-move = Вариант стоит раньше хода, который он мог бы заменить.
pgn-turn-contradicted = В позиции ход белых, но первый ход пронумерован как ход чёрных.
pgn-letters-ambiguous = На разных языках эти обозначения фигур дают разные партии. Выберите язык (в командной строке — параметром --letters): { $known }.
pgn-letters-possible = { $cause } Если обозначения фигур не английские, выберите их язык (в командной строке — параметром --letters): { $known }.
chess-not-in-letters = «{ $move }» — не ход в тех обозначениях фигур, в которых читается эта партия: { $letters }.

line-italian = Итальянская партия
line-spanish = Испанская партия
line-scotch = Шотландская партия
line-kings-gambit = Королевский гамбит
line-sicilian = Сицилианская защита
line-french = Французская защита
line-caro-kann = Защита Каро — Канн
line-scandinavian = Скандинавская защита
line-queens-gambit = Ферзевый гамбит
line-london = Лондонская система
line-kings-indian = Староиндийская защита
line-english = Английское начало

## Polyglot books

chess-book-unreadable = Не удаётся прочитать книгу { $file }: { $cause }
chess-book-too-large = Книга { $file } больше { $mebibytes } МиБ и не используется.
chess-book-invalid = { $file } — не книга Polyglot или файл повреждён.
