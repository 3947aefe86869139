## Rows by name. Each is in the accusative, and $spans lists their ends.

rows-open-twos = { $count ->
        [1] открытую двойку
        [2] две открытые двойки
        [3] три открытые двойки
        [few] { $count } открытые двойки
       *[many] { $count } открытых двоек
    } ({ $spans })
rows-closed-threes = { $count ->
        [1] закрытую тройку
        [2] две закрытые тройки
        [few] { $count } закрытые тройки
       *[many] { $count } закрытых троек
    } ({ $spans })
rows-open-threes = { $count ->
        [1] открытую тройку
        [2] две открытые тройки
        [few] { $count } открытые тройки
       *[many] { $count } открытых троек
    } ({ $spans })
rows-fours = { $count ->
        [1] четвёрку
        [2] две четвёрки
        [few] { $count } четвёрки
       *[many] { $count } четвёрок
    } ({ $spans })
rows-open-fours = { $count ->
        [1] открытую четвёрку
       *[other] { $count } открытые четвёрки
    } ({ $spans })
rows-fives = { $count ->
        [1] пятёрку
       *[other] { $count } пятёрки
    } ({ $spans })
rows-both = { $first } и { $second }

## Wins by name. Each is in the accusative.

rows-win-completeRow = выигрышный ряд на { $point }
rows-win-openFour = открытую четвёрку на { $point }
rows-win-doubleFour = вилку 4×4 на { $point }
rows-win-fourThree = вилку 4×3 на { $point }
rows-win-doubleThree = вилку 3×3 на { $point }
rows-win-forcedFoul = четвёрку на { $point }, которую нельзя закрыть без фола
rows-win-continuousFours = выигрыш серией четвёрок с хода { $point }
rows-win-continuousThreats = выигрыш серией угроз с хода { $point }
rows-win-doubleThreat = двойную угрозу на { $point }
rows-win-forcingSequence = выигрыш серией угроз с хода { $point }
rows-win-winningSetup = форсированный выигрыш с хода { $point }

## What a move does. Each follows the name of the move.

rows-fact = Ход { $point } { $does }.
rows-better = Лучше было { $best }: этот ход { $does }.
rows-does-both = { $first } и { $second }
rows-does-make = строит { $rows }
rows-does-block = закрывает { $rows }
rows-does-block-row = закрывает ряд, которому до победы не хватало одного хода
rows-does-threaten = грозит выиграть на { $point }
rows-does-prepare = готовит { $win }
rows-does-stop = предотвращает { $win }
rows-does-deny = занимает пункт, который нужен для этой атаки
rows-does-then-block = { $first } с темпом, а затем ход { $point } закрывает { $rows }
rows-does-nothing = не строит и не закрывает ни открытой двойки, ни тройки
rows-does-completeRow = достраивает ряд и сразу выигрывает
rows-does-openFour = строит { $rows } и выигрывает: закрыть можно только один конец
rows-does-doubleFour = строит { $rows } и выигрывает: нельзя закрыть сразу и { $one }, и { $other }
rows-does-fourThree = строит { $rows } и выигрывает: четвёрку придётся закрыть, и тройка станет открытой четвёркой
rows-does-doubleThree = строит { $rows } и выигрывает: одну закроют, а другая станет открытой четвёркой
rows-does-forcedFoul = строит { $rows } и выигрывает: чёрным нельзя закрыться на { $block }, там получится { $foul }
rows-does-doubleThreat = грозит выиграть и на { $one }, и на { $other }
rows-does-continuousFours = выигрывает серией четвёрок, которая даёт { $finish }
rows-does-continuousThreats = выигрывает серией угроз, которая даёт { $finish }
rows-does-forcingSequence = выигрывает серией угроз, которая даёт { $finish }
rows-does-winningSetup = начинает выигрывающую атаку, которая даёт { $finish }

## Why a move was a mistake

rows-block-ends-threat = После закрытия на { $reply } угрозы больше нет, а взамен ничего не получено.
rows-block-gains = Закрываясь на { $reply }, соперник заодно строит { $rows }.
rows-block-wins = Ответный ход { $reply } { $does }.
kind-misses_win = Упущенный выигрыш
why-misses_win = { $move } проходит мимо выигрыша: ход { $best } { $does }.
short-misses_win = Выигрывал ход { $best }.
kind-fails_to_block = Незакрытый ряд
why-fails_to_block = { $move } не закрывает { $reply }, и соперник достраивает ряд.
short-fails_to_block = Теперь соперник выигрывает ходом { $reply }.
kind-ignores_three = Незакрытая тройка
why-ignores_three = { $move } оставляет сопернику { $rows }. Теперь ход { $reply } { $does }.
short-ignores_three = Открытую тройку соперника нужно было закрыть.
kind-slower_attack = Тройка в ответ на тройку
why-slower_attack = { $move } строит открытую тройку, но соперник уже имеет { $rows } и опережает на ход. Теперь ход { $reply } { $does }.
short-slower_attack = Тройка соперника появилась раньше, она раньше и выиграет.
kind-double_threat = Пропущенная двойная угроза
why-double_threat = { $move } допускает ход { $reply }, который { $does }.
short-double_threat = Теперь у соперника будет сразу два пути к победе.
kind-allows_four_three = Пропущенная вилка 4×3
why-allows_four_three = { $move } допускает вилку 4×3. Ход { $reply } { $does }.
short-allows_four_three = Теперь соперник строит сразу четвёрку и тройку.
kind-allows_double_three = Пропущенная вилка 3×3
why-allows_double_three = { $move } допускает вилку 3×3. Ход { $reply } { $does }.
short-allows_double_three = Теперь соперник строит сразу две тройки.
kind-allows_continuous_fours = Пропущенная серия четвёрок
why-allows_continuous_fours = { $move } допускает ход { $reply }, который { $does }.
short-allows_continuous_fours = Теперь соперник выигрывает, ставя четвёрку за четвёркой.
kind-allows_forced_foul = Попадание на фол
why-allows_forced_foul = { $move } позволяет белым сыграть на фол. Ход { $reply } { $does }.
short-allows_forced_foul = Теперь белые построят четвёрку, которую чёрным нельзя закрыть.
kind-forced_sequence = Пропущенный форсированный выигрыш
why-forced_sequence = { $move } допускает ход { $reply }, который { $does }.
short-forced_sequence = Теперь атаку соперника не остановить.
kind-wrong_end = Закрытие не с той стороны
why-wrong_end = { $move } закрывает { $rows } не с той стороны. Соперник продолжает ходом { $reply }, который { $does }.
short-wrong_end = Тройка закрыта не с той стороны.
kind-early_three = Преждевременная тройка
why-early_three = { $move } слишком рано тратит { $rows }. { $block }
short-early_three = Эту тройку просто закроют. Её стоило приберечь.
kind-early_four = Преждевременная четвёрка
why-early_four = { $move } слишком рано тратит { $rows }. { $block }
short-early_four = Эту четвёрку просто закроют. Её стоило приберечь.
kind-helpful_threat = Угроза на пользу сопернику
why-helpful_threat = { $move } строит { $rows }, но гонит соперника в выгодный пункт. { $block }
short-helpful_threat = Закрывая эту угрозу, соперник только усилится.
kind-lets_row_grow = Двойки и тройки без присмотра
why-lets_row_grow = { $move } оставляет сопернику { $rows } для атаки. { $turns ->
        [1] Теперь
       *[other] Вскоре
    } ход { $reply } строит { $grown }.
short-lets_row_grow = Ряд соперника может свободно расти.
kind-slow_move = Медленное развитие
why-slow_move = Ход { $move } { $done }. Ход { $best } даёт больше: он { $does }.
short-slow_move = Ход { $best } построил бы больше.
kind-misses_block = Упущенное полезное закрытие
why-misses_block = Ход { $move } { $done }. Ход { $best } защищается лучше: он { $does }.
short-misses_block = Ход { $best } помешал бы сопернику.
kind-allows_key_point = Отданный ключевой пункт
why-allows_key_point = { $move } отдаёт сопернику ключевой пункт: ход { $reply } { $does }.
short-allows_key_point = Теперь соперник одним ходом решает две задачи.
kind-builds_less = Нехватка рядов для атаки
why-builds_less = { $move } оставляет меньше материала для атаки. Ход { $best } даёт { $rows } { $count ->
        [1] даже после ответа
       *[other] за { $count } хода
    }.
short-builds_less = После { $best } осталось бы больше рядов для атаки.
kind-lets_opponent_build = Свободное развитие соперника
why-lets_opponent_build = { $move } позволяет сопернику накопить { $rows } { $count ->
        [1] уже следующим ходом
       *[other] за { $count } хода
    }.
short-lets_opponent_build = Теперь у соперника будет больше рядов для атаки.

## Motifs

motif-completeRow = Завершение ряда
term-completeRow = Ряд, которому не хватает одного хода, выигрывает, как только его достроят. Ищите такой ряд прежде всего, даже раньше защиты.
idea-completeRow = Можно выиграть сразу.
motif-forcedBlock = Вынужденное закрытие
term-forcedBlock = Если сопернику до победы остался один ход, этот пункт нужно занять. Важнее только собственный выигрыш.
idea-forcedBlock = Соперник вот-вот выиграет. Найдите где.
motif-directThreat = Прямая угроза
term-directThreat = Ход, после которого ряду до победы не хватает одного хода. У соперника остаётся единственный ответ. В игре до пяти это четвёрка, или шах.
idea-directThreat = Создайте угрозу, на которую есть только один ответ.
motif-doubleThreat = Двойная угроза
term-doubleThreat = Один ход грозит выиграть сразу в двух местах. Закрыть соперник успеет только одно.
idea-doubleThreat = Ищите ход, который грозит выиграть в двух местах.
motif-forcingSequence = Цепочка угроз
term-forcingSequence = Каждый ход создаёт угрозу, и соперник успевает только защищаться. Последний ход создаёт сразу две.
idea-forcingSequence = Заставляйте соперника защищаться, пока не получится двойная угроза.
motif-openTwo = Открытая двойка
term-openTwo = Два камня на линии, из которых третий сделает открытую тройку. Из открытых двоек строится атака.
idea-openTwo = Начните новый ряд, свободный с обоих концов.
motif-closedThree = Закрытая тройка
term-closedThree = Три камня на линии, из которых выйдет четвёрка, но не открытая. Отвечать на неё пока не нужно, зато она хранит форсирующий ход про запас.
idea-closedThree = Удлините ряд, чтобы иметь четвёрку в запасе.
motif-openThree = Открытая тройка
term-openThree = Три камня на линии, из которых четвёртый сделает открытую четвёрку. В ней может быть просвет. Соперник должен закрыть её или ставить четвёрки.
idea-openThree = Захватите инициативу открытой тройкой.
motif-openFour = Открытая четвёрка
term-openFour = Четыре камня подряд, которые можно достроить с любого конца. Закрыть можно только один конец, поэтому она выигрывает.
idea-openFour = Постройте четвёрку, открытую с обоих концов.
motif-doubleFour = Вилка 4×4
term-doubleFour = Один камень строит две четвёрки. Закрыть можно только одну. В рэндзю для чёрных это фол.
idea-doubleFour = Ищите пункт, где получаются сразу две четвёрки.
motif-fourThree = Вилка 4×3
term-fourThree = Один камень строит четвёрку и открытую тройку. Четвёрку приходится закрыть, и тройка становится открытой четвёркой. В рэндзю это главный способ победы чёрных.
idea-fourThree = Ищите пункт, где получаются сразу четвёрка и открытая тройка.
motif-doubleThree = Вилка 3×3
term-doubleThree = Один камень строит две открытые тройки. Это выигрывает, если соперник не разобьёт вилку четвёрками. В рэндзю для чёрных это фол.
idea-doubleThree = Ищите пункт, где получаются сразу две открытые тройки.
motif-continuousFours = Серия четвёрок
term-continuousFours = Выигрыш, в котором каждый ход — четвёрка, так что все ответы вынуждены. Его называют выигрышем на шахах, или VCF.
idea-continuousFours = Можно выиграть одними четвёрками. Найдите их порядок.
motif-continuousThreats = Серия угроз
term-continuousThreats = Выигрыш, в котором каждый ход — четвёрка, открытая тройка или угроза выиграть четвёрками. Соперник не успевает атаковать. Его называют VCT.
idea-continuousThreats = Можно выиграть, если каждый ход будет угрозой. Найдите первую.
motif-forcedFoul = Игра на фол
term-forcedFoul = В рэндзю белые строят четвёрку, которую можно закрыть только в пункте, запретном для чёрных. Чёрные не могут закрыться и проигрывают.
idea-forcedFoul = Направьте четвёрку в пункт, куда чёрным ходить нельзя.
motif-winningSetup = Выигрывающая подготовка
term-winningSetup = Форсированный выигрыш, в котором один из ходов не создаёт прямой угрозы. Он готовит больше атак, чем соперник может остановить.
idea-winningSetup = Есть форсированный выигрыш. Подготовьте больше атак, чем можно остановить.
motif-preparingAWin = Обозначение
term-preparingAWin = Ход, который не строит ни четвёрки, ни открытой тройки, но грозит следующим ходом начать форсированный выигрыш. Такую угрозу легко не заметить.
idea-preparingAWin = Подготовьте пункт, с которого начнётся форсированный выигрыш.
motif-stoppingAWin = Защита от комбинации
term-stoppingAWin = Соперник может грозить выигрышем, когда ни один ряд ещё не выглядит опасным. Займите пункт, где ряды сойдутся, или закройте один из них.
idea-stoppingAWin = Соперник готовит форсированный выигрыш. Найдите его и помешайте.
motif-blockingAThree = Закрытие тройки
term-blockingAThree = Открытая тройка следующим ходом станет открытой четвёркой. Закрывайте её сразу, если не можете ставить четвёрки. Своя тройка не успеет.
idea-blockingAThree = У соперника открытая тройка. Внимательно выберите, где её закрыть.
motif-blockingSide = Сторона закрытия
term-blockingSide = Открытую тройку можно закрыть в двух или трёх пунктах. Закрывайте там, где у соперника больше камней для связи или где ваш камень начнёт свой ряд.
idea-blockingSide = Сравните закрытия: что сможет соперник после каждого?
motif-earlyBlock = Раннее закрытие
term-earlyBlock = Открытые двойки и закрытые тройки пока ничем не грозят, но из них состоит любая атака. Закрывайте их, пока они не пересеклись.
idea-earlyBlock = Закройте ряд соперника, пока он не стал угрозой.
motif-threatInReserve = Запас угроз
term-threatInReserve = Тройку или четвёрку можно сыграть лишь раз, а каждое закрытие даёт сопернику новый камень. Берегите их, пока они ни к чему не ведут.
idea-threatInReserve = Пока не тратьте свои угрозы.
motif-crossingRows = Пересечение рядов
term-crossingRows = Один камень строит сразу два ряда. Обычно соперник не может закрыть оба, и второй остаётся для атаки.
idea-crossingRows = Ищите пункт, который развивает сразу два ваших ряда.
motif-keyPoint = Ключевой пункт
term-keyPoint = Пункт, где один камень решает две задачи, например закрывает один ряд и строит другой. Займите его первым или обесценьте.
idea-keyPoint = Найдите пункт, который нужнее всего сопернику.
motif-buildUp = Накопление материала
term-buildUp = Сосчитайте открытые двойки и тройки каждой стороны через несколько ходов. У кого их осталось больше, тот сможет атаковать дольше.
idea-buildUp = Ищите ход, после которого у вас больше открытых рядов, чем у соперника.
