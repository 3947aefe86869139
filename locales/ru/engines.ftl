## Outside engines

seat-engine = Движок
reason-engine_crashed = Движок аварийно завершился
reason-engine_hung = Движок не ответил вовремя
reason-engine_flooded = Движок выводил текст без конца
reason-engine_refused = Движок отказался продолжать
reason-illegal_move = Движок сделал невозможный ход
reason-adjudication = По присуждению
engine-said = Движок ответил: «{ $text }»
engine-played = Движок сыграл «{ $move }»: { $cause }
engine-bad-command = «{ $text }» — не командная строка.
engine-cannot-start = Не удаётся запустить движок «{ $command }»: { $cause }
engine-wrong-protocol = В эту игру не играют по протоколу { $name }. Выберите: { $known }.
engine-lacks-option = У движка нет настройки «{ $name }». Есть такие: { $known }.
engine-bad-option = «{ $text }» — не настройка с допустимым значением.
engine-cannot-set-up = Движок не умеет начинать с расставленной позиции. Задайте дебюты ходами.
engine-refuses-game = Движок не играет в эту игру. Он ответил: «{ $text }».
engine-unknown-command = Не удалось понять «{ $text }».
engine-absent = Движок этой партии работает только в терминале. Продолжите её командой plywood play --resume.
options-need-engine = Настройки есть только у внешнего движка.
resume-needs-engine = В этой партии играет внешний движок. Укажите его снова через --{ $side }.
resume-keeps-players = Игроки сохранённой партии не меняются. Заново указывается только внешний движок.

## Matches

not-an-amount = «{ $text }» — не положительное число вроде 0.5.
match-unknown-player = «{ $text }» — не программа. Пишите computer, от computer:1 до computer:10, от elo:400 до elo:2200 или ПРОТОКОЛ:КОМАНДА с одним из протоколов: { $known }.
match-bad-sprt = «{ $text }» — не две разницы в Эло по возрастанию, например 0,10.
match-result = { $first } против { $second }: побед { $wins }, ничьих { $draws }, поражений { $losses }
match-elo = Набрано { $score }%, Эло { $elo } ± { $error } (95%); пары со счётом от 0 до 2: { $pairs }
match-repeats = Пар, которые повторили прежние и ничего не добавляют: { $count }. Дайте больше дебютов.
match-wrong-format = Эту игру нельзя записать в формате { $format }. Укажите файл .{ $usual }.
match-time = { $player }: { $seconds } с на ход; проиграно по времени или из-за сбоя: { $forfeits }
match-sprt-elo0 = SPRT: принята нижняя граница (LLR { $ratio })
match-sprt-elo1 = SPRT: принята верхняя граница (LLR { $ratio })
match-sprt-open = SPRT: решения нет (LLR { $ratio } из ±2.94)
bench-result = { $engine }: узлов { $nodes }, в секунду { $speed }

## Solving

solve-win = { $side }: выигрыш
solve-draw = Ничья
solve-loss = { $side }: проигрыш
solve-unknown = Неизвестно: ничего доказать не удалось
solve-effort = узлов: { $nodes }, { $seconds } с
solve-progress = Пока лучший ход: { $move }, около { $score }; узлов: { $nodes }
tune-nothing = У движка этой игры нет констант для настройки.
tune-unknown = У движка этой игры нет константы «{ $text }». Их список выводит plywood tune GAME --list.
tune-bad-value = { $name } принимает целое число от { $min } до { $max }.
