## Reviews

kind-worse = Ухудшение позиции
why-worse = { $move } ухудшает позицию.
label-inaccuracy = Неточность
label-mistake = Ошибка
label-blunder = Грубая ошибка
review-label = { $label }.
review-turning-point = Это переломный момент партии.
review-player = { $side }{ $name }: точность { $accuracy }
review-too-long = Разобрать можно только партию не длиннее { $most } полуходов.
review-better = { $reason } Лучше было { $best }.
review-queue-full = Разбора уже ждут { $most } ваших партий. Повторите, когда часть будет готова.
no-help-while-on = Движок не помогает в партии между людьми, пока она идёт.
no-help-with-position = Эта позиция есть и в другой вашей партии, которая ещё идёт. Движок поможет, когда она закончится.
no-help-in-shared-browser = Эта позиция есть и в партии, которую ещё играет другой пользователь этого браузера. Движок поможет, когда она закончится.
no-hint = Подсказка доступна только на вашем ходу против компьютера.
too-many-variations = В этой партии сохранено предельное число вариантов. Сначала удалите часть.
comment-needs-move = Комментарий пишется к ходу.
comment-too-long = В комментарии может быть не больше { $longest } символов.
line-wins-in = { $side }: выигрыш в { $count }
line-drawn = Ничья

## Drills

no-such-drill = У вас нет такого упражнения.
drill-task = Ход: { $side }. Здесь вы сыграли { $move }. Найдите ход лучше.
drill-right = Верно: { $move } — хороший ход.
drill-wrong = Хода { $move } недостаточно. Есть ход лучше.
drill-solution = Решение: { $move }.

## Pages

coach-title = Тренер
coach-lead = Разбирайте свои партии, и ошибки из них будут возвращаться как упражнения, пока вы их не усвоите.
coach-review-all = Разобрать все мои партии
coach-player = Ваше имя в загруженных партиях
coach-progress = Ваш прогресс
analysis-title = Доска анализа
analysis-type = Введите ход
act-review = Разбор
drills-title = Упражнения
editor-title = Расстановка позиции
position-completed = Текст позиции неполон, как будто обрезан. Недостающим считается «{ $rest }».
about-openings = Названия шахматных дебютов взяты из списка lichess, переданного в общественное достояние.
