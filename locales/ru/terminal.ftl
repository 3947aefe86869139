## Both modes. The commands themselves are not translated.

player-as = { $name } ({ $side })
ply-played = { $side }: { $move }
legal-moves = Возможные ходы: { $moves }
hint-more = Введите hint ещё раз, чтобы узнать больше.
paused-hint = Пауза. Чтобы продолжить, введите resume.
bad-count = После { $command } укажите одно число от 1, например «{ $command } 2».
pair-off-the-board = { $pair } — за пределами доски. Столбцы идут от 0 до { $column }, строки — от 0 до { $row }.
help-commands =
    Введите ход, например { $example }, или команду:
    undo [N]   вернуть свой последний ход или N последних
    redo [N]   сделать их снова
    moves      перечислить возможные ходы
    hint       подсказка по шагам; hint move сразу называет ход
    board      показать доску
    pause      остановить часы и компьютер
    resume     запустить их снова
    resign     сдать партию
    help       показать этот список
    quit       выйти
help-pairs =
    X Y        пойти в столбец X и строку Y, считая с 0 от левого верхнего угла
    -1 SHIFT   назад (минус) или вперёд (плюс) на SHIFT полуходов

## Line by line

plain-introduction = { $game }: { $first } — { $second }. Список команд: help.
plain-move-number = Ход { $number }
plain-final = Итоговая позиция
plain-turn = Очередь хода: { $player }
line-not-text = Эта строка — не текст: нужна кодировка UTF-8.
line-too-long = Эта строка слишком длинна для хода или команды.

## Full screen

help-line = ? помощь · ^C выход · Мышь, ввод или стрелки+Enter · [ ] ходы · Tab поворот
help-keys =
    Стрелки и Enter или мышь: взять и поставить. Esc отменяет.
    Листать ходы: [ и ], Page Up и Page Down, Home и End.
    Tab переворачивает доску. Стрелки листают это окно, Esc закрывает его.
hint-coming = Ищем хороший ход…
looking-back = Просмотр прошлых ходов. End возвращает к партии.
window-too-small = Окно слишком мало: для этой игры нужно { $columns }×{ $rows }. Увеличьте его или нажмите Ctrl+C и запустите с --plain.
