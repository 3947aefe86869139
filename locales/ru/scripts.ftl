network-failed = Сервер недоступен. Проверьте, что он запущен и что вы в его сети.
copied = Скопировано
saved = Сохранено
labelled = { $label }: { $value }
list-separator = {", "}
clause-separator = {"; "}
sentence-separator = {". "}
list-empty = Нет
loading = Загрузка…
close = Закрыть
copy = Копировать
your-name = Ваше имя
only-this-machine = Пока ссылка открывается только на этом компьютере. Чтобы пустить телефоны и другие компьютеры, запустите «plywood serve --lan».
nameless = Гость

## Home

versus = { $first } — { $second }
level = Уровень
level-of = { $side }: уровень
title-your-turn = ({ $count }) Ваш ход
title-waiting = ({ $count }) Вас ждут
rules-link = Правила
home-lobby = Свободные столы
home-waiting = Вас ждут
home-mine-empty = Здесь будут ваши партии, и законченные, и нет.
boards-empty = Открытых партий сейчас нет. Партия появляется здесь, если её создатель показал стол всем.

## The board

square-forbidden = { $square }, запрещено
square-proposed = { $square }, предложено
square-empty = { $square }, пусто
square-holds = { $square }, { $piece }
square-playable = { $square }, можно пойти
choose-piece = Выберите фигуру
choose-cancel = Отмена
picked-up = Выбрано: { $square }
put-down = Выбор снят
not-playable = { $square }: сюда хода нет
premove-set = Предход: { $square }
premove-gone = Предход отменён
looking-back-here = Вы смотрите прошлую позицию. Чтобы пойти, вернитесь к последней.
board-flipped = Доска перевёрнута
press-again = Нажмите ещё раз для подтверждения
spelling-alphabet = альфа браво чарли дельта эхо фокстрот гольф отель индия джульетта кило лима майк ноябрь оскар папа квебек ромео сьерра танго униформа виктор виски икс янки зулу

## A table

your-turn = Ваш ход
earlier-view = Прошлая позиция
in-the-game = В партии: { $status }.
you-passed = У вас не было хода: пас.
side-passed = { $side }: хода не было, пас.
opening-over = Дебют разыгран.
opening-side = Ваш цвет: { $side }.
opening-side-for-now = Пока ваш цвет: { $side }.
sending = Ход отправляется…
thinking = Компьютер думает…
seat-away = не в сети
played-in-terminal = Партия идёт в терминале
first-move-within = На первый ход { $time }
opponent-left = Соперник ушёл. Потребовать результат можно через { $time }.
opponent-gone = Соперник ушёл.
claim-win = Засчитать победу
claim-draw = Засчитать ничью
offer-accept = Принять
offer-decline = Отклонить
offer-withdraw = Отозвать
confirm-no = Играть дальше
confirm-resign = Сдать партию?
confirm-resign-side = { $name }: сдать партию?
confirm-resign-yes = Сдаться
confirm-draw = Предложить ничью?
confirm-draw-yes = Предложить ничью
confirm-abort = Прервать партию без результата?
join-heading = { $name } приглашает вас сыграть
join-heading-open = Садитесь за стол
join-side = Ваша сторона: { $side }
no-moves-yet = Ходов пока нет
move-pass = пас
first-position = Начальная позиция
time-low = У вас осталось мало времени
untimed = Эта партия идёт без часов.
nothing-offered = Предложений, ждущих ответа, нет.
scan-what = Назовите вертикаль, горизонталь или поле, например «scan a».
announce-back = Возврат к позиции после хода: { $move }
announce-start = Возврат к начальной позиции
table-game = Партия
table-moves = Ходы
table-mute = Без звука
table-reconnecting = Восстанавливаем связь…
table-erased = Эта партия удалена.
watch-code = Код для зрителей:
act-takeback = Вернуть
act-redo = Повтор
act-pause = Пауза
act-resume = Играть
act-take-over = Играть здесь
act-draw = Ничья
act-abort = Прервать
tournaments-title = Турниры
to-tournament = К турниру
act-berserk = Берсерк
act-resign = Сдаться
act-rematch = Реванш
act-to-rematch = К реваншу
act-give-time = Добавить 15 секунд
step-flip = Перевернуть доску
step-start = Начальная позиция
step-back = Предыдущий ход
step-forward = Следующий ход
step-end = Последняя позиция
invite-heading = Пригласите соперника
invite-qr = Ссылка в виде QR-кода
invite-code = Отсканируйте, отправьте ссылку или назовите код для главной страницы:
invite-link = Ссылка
join-button = Сесть за стол

## My games, and games in and out

filter-nothing = Под этот фильтр не подходит ни одна партия.
page-number = Страница { $number }
delete = Удалить
confirm-delete = Удалить эту партию навсегда?
confirm-delete-all = Удалить навсегда все партии игрока { $name } ({ $count })?
confirm-delete-found = Удалить навсегда партии игрока { $name }, подходящие под фильтр ({ $count })?
importing = Идёт импорт…
import-added = Добавлено партий: { $count }.
import-known = Уже были: { $count }.
import-failed = Не прочитано: { $count }.
filter-any-game = Все игры
filter-result = Результат
filter-any-result = Любой результат
filter-won = Победы
filter-lost = Поражения
filter-first = Выиграл начинавший
filter-second = Выиграл второй
filter-draw = Ничьи
filter-none = Без результата
filter-player = Имя игрока
filter-own-results = Это ваши результаты. Для импортированных партий введите имя игрока.
filter-won-by = Победы игрока { $name }
filter-lost-by = Поражения игрока { $name }
games-download = Скачать все
games-delete = Удалить все
games-download-help = Один файл со всеми партиями, которые подходят под фильтр и под его формат.
games-pages = Страницы
games-newer = Назад
games-older = Дальше
import-hint = Вставьте или перетащите сюда что угодно: PGN, FEN, запись отелло, GGF, WTHOR, SGF, psq, список ходов
import-game = Что это за игра
import-any-game = Определить игру
import-letters = Обозначения шахматных фигур
import-any-letters = Определить буквы фигур
import-choose = Выбрать файлы
import-go = Импорт
export-title = Скачать или продолжить
export-position = Показанная позиция
export-copy = Копировать
export-continue = Играть с этой позиции
export-review = С разбором
export-download = Скачать партию
delete-details = Ваши варианты, комментарии и упражнения тоже удалятся. У других людей их копии и работа останутся, как и ваша незаконченная партия с человеком.
games-deleted = Удалено партий: { $count }.
games-kept = Оставлены незаконченные партии с людьми: { $count }.
games-none-listed = В списке нет партий.
download-games = Партий в файле: { $count }.
download-left-out = Не войдут: { $count }.
download-without-notes = Без вариантов, комментариев или оценок: { $count }.
download-whole = Сохраняет все ходы и комментарии.
download-loses-notes = Теряет варианты, комментарии или оценки.
download-cannot-hold = Эту партию нельзя записать в этом формате.
import-stop = Остановить
import-running = Импорт уже идёт. Дождитесь его конца или остановите.
import-stopped = Импорт остановлен.
import-interrupted = Во время импорта оборвалась связь.
import-kept-unknown = Часть партий могла сохраниться: посмотрите «Мои партии».
import-again = Повторный импорт тех же файлов добавит остальные, без повторов.
import-left = Импорт прервался, когда вы ушли со страницы.
import-files = Импортируются эти файлы, а не текст выше:
import-remove = Убрать { $name }

## The coach

hint-step = Подсказка { $step } из { $steps }
hint-working = Ищем подсказку…
hint-not-now = Подсказка даётся на вашем ходу.
open-review = Разбор
open-analysis = Анализ
open-editor = Изменить позицию
hint-ask = Подсказка
comment-title = Мой комментарий

## A new game

new-game = Новая партия
new-opponent = Соперник
new-computer = Компьютер
new-friend = Пригласить друга
new-shared = Вдвоём за экраном
new-watch = Два компьютера
new-weakest = Новичок
new-ratings = ≈ рейтинг
new-character = Компьютерный соперник
new-engine = Движок
new-line = Дебют компьютера
new-any-line = Любой
new-other-line = Первые ходы обеих сторон
new-strongest = В полную силу
new-side = Моя сторона
new-random = Любая
new-name = Имя
new-clock = Часы
new-no-clock = Без часов
new-board = Доска
new-other = Другое…
new-other-clock = Минут каждому + секунд за ход
new-other-game = Название игры
new-balanced = Начать со случайного равного дебюта
new-opening = Дебютный регламент
new-no-opening = Без регламента
new-listed = Показать стол всем, чтобы любой мог сесть или смотреть
new-position = Начать с позиции
new-position-hint = Вставьте позицию текстом
new-play = Играть
new-clock-missing = Введите контроль, например 7+2, или выберите игру без часов.
new-link-cut-off = Ссылка обрезана, и позицию из неё не прочитать.

## Me

profile-save = Сохранить
profile-device = Играть на другом устройстве
profile-device-help = Откройте там эту ссылку, и ваши партии появятся и на нём. Она работает один раз, 15 минут. Никому её не давайте.
profile-device-make = Создать ссылку
profile-recovery = Код восстановления
profile-recovery-help = Запишите этот код. Он вернёт ваши партии, если cookie будут удалены или у сервера сменится адрес.
profile-recovery-make = Создать код
profile-recover = Введите код восстановления
profile-recover-go = Вернуть партии
link-go = Да, это моя ссылка

## People who share a browser

someone-else = Сейчас играет кто-то другой
people-title = Кто играет?
people-current = Сейчас играет { $name } (партий: { $count }). У каждого остаются своё имя и свои партии, а вернуться можно здесь одним нажатием.
people-resume = Продолжить как { $name } (партий: { $count })
people-new-name = Имя нового игрока
people-clock-running = В партии игрока { $name } идут часы. Они не остановятся, если за браузер сядет кто-то другой.
namesake-question = Игрок { $name } здесь уже есть. Это вы?
namesake-another = Нет, мы тёзки
rename-question = { $typed } и { $name } — один человек?
rename-details = Новое имя появится в незаконченных и будущих партиях игрока { $name } на всех устройствах. В законченных останется прежнее. У другого человека будут свои партии, а { $name } сможет вернуться позже.
rename-same = Тот же человек: сменить имя
guest-games-question = Партии в этом браузере ({ $count }) ваши?
guest-games-details = Они сыграны без имени. Если они чужие, у игрока { $typed } будут свои партии.
guest-games-mine = Да, мои
outdated = Эта вкладка открыта для игрока { $before }, а в браузере теперь играет { $now }. Чтобы продолжить, обновите вкладку.
outdated-signed-out = Эта вкладка открыта для игрока { $before }, но в этом браузере его больше нет. Чтобы продолжить, обновите вкладку.
outdated-reload = Обновить
recovery-exists = У игрока { $name } уже есть код восстановления
recovery-exists-details = Замените его, если его мог увидеть кто-то другой. Заменённый код перестаёт работать.
recovery-replace = Заменить
recovery-keep = Оставить и создать ещё один
sign-in-keeps = Этот браузер не забудет игрока { $name } (партий: { $count }).
bring-games = Партии игрока { $name } ({ $count }) тоже мои: перенести их
cannot-bring-games = Перенести эти партии нельзя: к ним ведёт ещё другое устройство, ссылка или код восстановления.
signed-in = Теперь вы играете как { $name } (партий: { $count }).
games-brought = Партии, сыгранные в этом браузере гостем ({ $count }), теперь ваши.
sign-out = Выйти
sign-out-help = Браузер забудет вас, и следующий человек не сможет открыть ваши партии. Вы получите код, который их вернёт.
sign-out-question = { $name }: выйти из этого браузера?
sign-out-code = Сначала запишите этот код. Он вернёт партии игрока { $name } ({ $count }) и действует, даже если вы останетесь.
sign-out-code-saved = Код записан, выйти
signed-out = { $name }: выход из этого браузера выполнен.
people-puzzles = Задач: { $count }. Они хранятся вместе с партиями.

## Lessons

square-star = { $square }, звезда
people-lessons = Начато уроков: { $count }.

## The computer's characters

opponent-style-pip = Только учится: хватает что попало и многого не видит.
opponent-style-moss = Старается не рисковать, но часто ошибается.
opponent-style-dot = Рвётся в атаку и забывает о защите.
opponent-style-puddle = Не упустит подарка, но замечает не все угрозы.
opponent-style-button = Знает основы и ошибается, как все новички.
opponent-style-burr = Осторожен в простом, но его можно перехитрить.
opponent-style-clover = Любит угрожать, но ещё ошибается.
opponent-style-pebble = Делает естественные ходы, но не видит глубоких идей.
opponent-style-timber = Играет надёжно: скорее защитится, чем рискнёт.
opponent-style-ember = Атакует при первой возможности и наказывает за промахи.
opponent-style-bruin = Берёт всё, что дают, и назад не отдаёт.
opponent-style-sage = Терпелив, надёжен и редко ошибается.
opponent-style-frost = Очень силён. Без настоящего плана не пройти.
opponent-style-cinder = Сам движок: играет не как человек.
opponent-style-echo = Поддаётся, когда впереди, и старается, когда отстаёт, чтобы игра шла на равных.

## A first visit

first-question = Вы знаете эту игру?
first-new = Пока нет
first-learn = Начать с первого урока
first-little = Немного
first-well = Да, хорошо
first-play = Соперник — { $name }: компьютер, рейтинг { $rating }
first-more = С другом или иначе…
new-variant = Вариант

## A beginner's aids

aids-careful = Осторожно!
aids-think = Подумать ещё
aids-play = Всё равно сходить
aids-threatened = Под угрозой: { $squares }

## The end of a game

ending-win = Вы победили!
ending-loss = В этот раз не вышло
ending-draw = Никто не уступил
ending-win-against = Вы сильнее, чем { $name }!
ending-loss-against = На этот раз сильнее { $name }
ending-reviewing = Разбираем вашу партию…
ending-mistake = Важнее всего был ход { $number }. { $reason }
ending-praise = Ход { $number }: { $reason }
ending-accuracy = Ваша точность — { $percent }%.
ending-next = Дальше: { $name }
aids-checking = Проверяем ход…

bot-title = БОТ
new-bot-or-engine = Бот или движок
new-rated = На рейтинг
challenge-decline = Отклонить
token = Токен
profile-board = Электронная доска
profile-board-help = Программа, которая поддерживает Board API lichess, может играть здесь ваши партии: ей нужны адрес сервера и токен. Новый токен заменяет прежний.
profile-board-make = Создать токен
profile-board-revoke = Отозвать
profile-board-revoked = Токен больше не действует.
