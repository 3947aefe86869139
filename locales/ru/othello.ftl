## The game

game-othello = Отелло
pitch-othello = Зажимайте фишки, чтобы перевернуть их, и наберите больше соперника.
othello-black = Чёрные
    .genitive = чёрных
othello-white = Белые
    .genitive = белых
piece-black-disc = чёрная фишка
piece-white-disc = белая фишка
reason-no_moves = Ходов нет ни у одной из сторон

## Moves

othello-spoken-move =
    { $square }, { $flips ->
        [one] перевёрнута { $flips } фишка
        [few] перевёрнуты { $flips } фишки
       *[many] перевёрнуто { $flips } фишек
    }
othello-spoken-pass = пас, ходов нет
othello-flips-nothing = Фишка на { $square } ничего не перевернёт. Ход должен перевернуть хотя бы одну.
othello-pass-not-allowed = Пасовать можно, только когда нет ходов.

## Positions

othello-square-count = В позиции отелло 64 клетки, от a1 до h8, а в этой их { $found }.
othello-unknown-symbol = «{ $symbol }» не может стоять на клетке. Пишите X для чёрных, O для белых и - для пустой клетки.
othello-ambiguous-star = В позиции есть и X, и *, поэтому неясно, где чёрные. Оставьте что-то одно.
othello-missing-turn = В позиции не указано, чей ход. Добавьте пробел и X или O.
othello-unknown-turn = «{ $text }» — не очередь хода. Пишите X для чёрных или O для белых.

## Rules

rules-othello =
    Цель :: К концу партии иметь больше фишек своего цвета, чем соперник. Начинают чёрные.
    Ход :: Поставьте фишку так, чтобы между ней и другой вашей оказался сплошной ряд фишек соперника: по горизонтали, вертикали или диагонали. Все зажатые фишки переворачиваются и становятся вашими. Точки показывают, куда можно пойти.
    Пас :: Ход должен перевернуть хотя бы одну фишку. Если такого хода нет, очередь сама переходит к сопернику. Если он есть, ходить обязательно.
    Конец партии :: Партия кончается, когда ходов нет ни у кого; обычно доска к этому времени заполнена. Пустые клетки засчитываются победителю.
    Первый совет :: Фишку в углу перевернуть невозможно, поэтому остерегайтесь клеток рядом с пустым углом. В начале партии важнее иметь много ходов, чем много фишек.

## Files

file-holds-only-names = В этом файле WTHOR только имена. Откройте файл .wtb, лежащий рядом.
wthor-names-damaged = Файл { $file } с именами для этих партий обрезан или повреждён. Скачайте его заново или уберите, чтобы прочитать партии без этих имён.
othello-quest-bad-json = Это не партия из Othello Quest: { $cause }
othello-quest-lacks-moves = Это сводка партии из Othello Quest, без ходов. Сохраните саму партию.
theme-exactEnding = Точный эндшпиль

line-diagonal = Диагональный
line-perpendicular = Перпендикулярный
line-parallel = Параллельный
line-cow = Корова
line-tiger = Тигр
line-rose = Роуз
line-chimney = Чимни
line-bat = Летучая мышь
line-heath = Хит
line-buffalo = Буйвол
line-snake = Змея
line-raccoon-dog = Енотовидная собака
line-stephenson = Стивенсон
line-no-kung = Но-Кунг
line-kung = Кунг
line-compoth = Компот
line-leaders-tiger = Тигр Лидера
line-brightwell = Брайтвелл
line-rose-bill = Роуз-Билл
line-aubrey = Обри
line-cat = Кошка
line-no-cat = Но-Кэт
line-italian-opening = Итальянский
line-horse = Лошадь
line-ralle = Ралль
