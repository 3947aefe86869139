## Practice

endings-title = Эндшпиль
endings-all = Все окончания
endings-intro = Доигрывайте случайные позиции против безошибочного соперника. В каждом окончании три уровня. Чтобы получить звезду уровня, решите { $count } позиции подряд без ошибок и подсказок.
endings-go-on = Тренировать:
ending-level-easy = Легко
ending-level-medium = Средне
ending-level-hard = Трудно
no-such-ending = Такого окончания для тренировки нет.
ending-other-position = Эта позиция не относится к этому окончанию: в ней другой материал или другой результат.
ending-task-win = { $side } начинают и выигрывают.
ending-task-win-in = { $side } начинают и выигрывают. Кратчайший выигрыш — { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
ending-task-hold = { $side } начинают и делают ничью.
ending-task-hold-for = { $side } начинают и делают ничью. Продержитесь { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
ending-moves-to-win = При лучшей игре до победы { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
ending-slower = { $best } выигрывало на { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } быстрее.
ending-moves-to-hold = Продержитесь ещё { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
ending-still-won = Позиция по-прежнему выиграна.
ending-still-drawn = Позиция по-прежнему ничейная.
ending-must-repeat = { $move } упускает выигрыш: любой путь к победе ведёт к троекратному повторению.
ending-win-kept-by = Выигрыш сохраняло: { $moves }.
ending-draw-kept-by = Ничью удерживало: { $moves }.
ending-held = Вы удержали ничью!
ending-moves-used = Вы потратили { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, а кратчайший выигрыш — за { $best }.
ending-fewest-moves = Вы потратили { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }: быстрее, чем за { $best }, выиграть нельзя.
ending-margin = Ваш перевес — { $count }, а при лучшей игре — { $best }.
ending-widest-margin = Ваш перевес — { $count }: больше, чем { $best }, получить нельзя.
ending-hint-winning = Ходов, сохраняющих выигрыш: { $count } из { $total }.
ending-hint-holding = Ходов, удерживающих ничью: { $count } из { $total }.

## Verdicts

kind-win_to_draw = Упущенный выигрыш в эндшпиле
kind-win_to_loss = Проигрыш выигранного эндшпиля
kind-draw_to_loss = Проигрыш ничейного эндшпиля
why-win_to_draw = { $move } упускает выигрыш: теперь при лучшей игре ничья.
why-win_to_loss = { $move } упускает выигрыш и даже проигрывает.
why-draw_to_loss = { $move } упускает ничью: теперь позиция проиграна.
short-win_to_draw = { $move } упускает выигрыш.
short-win_to_loss = { $move } вместо выигрыша проигрывает.
short-draw_to_loss = { $move } упускает ничью.
table-better-wins-in = { $best } выигрывало за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
table-better-wins = Выигрывало { $best }.
table-better-draws = Ничью удерживало { $best }.
table-then-wins-in = { $side } выигрывают за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
table-allows-repetition = Соперник может повторить позицию в третий раз.
table-past-limit = Раньше сработает правило пятидесяти ходов.

## Values on the analysis board

line-wins = { $side }: выигрыш
table-win = Выигрыш
table-loss = Проигрыш
table-win-in = Выигрыш в { $count }
table-loss-in = Проигрыш в { $count }
table-win-zeroing = Выигрыш, DTZ { $count }
table-loss-zeroing = Проигрыш, DTZ { $count }
table-drawn-by-repetition = Ничья повторением
table-drawn-by-limit = Ничья по правилу 50 ходов
