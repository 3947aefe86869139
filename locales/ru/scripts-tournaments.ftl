## Making a tournament

tournament-new = Новый турнир
tournament-import = Открыть файл TRF
tournament-create = Создать турнир
tournament-settings = Настройки
tournament-name = Название
tournament-format = Система
tournament-rounds = Туров
tournament-minutes = Минут
tournament-opening = Дебютный регламент
tournament-no-opening = Нет
tournament-where = Партии идут
where-screens = По возможности на экранах
where-boards = На настоящих досках
tournament-for-club = Для участников клуба, а не для гостей
tournament-open = Игроки могут записываться сами
tournament-listed = Показывать всем на этом сервере
tournament-listed-club = Показывать всем участникам клуба
tournament-teams-apart = Разводить игроков одной команды
tiebreaks = Дополнительные показатели
tiebreak-number = Показатель { $number }
format-swiss = Швейцарская
format-about-swiss = Все играют каждый тур с соперником, у которого примерно столько же очков.
format-round_robin = Круговая
format-about-round_robin = Каждый играет с каждым.
format-double_round_robin = В два круга
format-about-double_round_robin = Каждый играет с каждым дважды, разным цветом.
format-knockout = Олимпийская
format-about-knockout = Проигравший выбывает. Ничью переигрывают, поменявшись цветом.
format-arena = Арена
format-about-arena = Можно приходить и уходить; новый соперник находится, как только игрок освободился.
format-keizer = Лестница (Кейзер)
format-about-keizer = На сезон: тур на каждой встрече, среди тех, кто пришёл. Отсутствующие получают часть очков.
suggest-title = Помогите выбрать
suggest-players = Игроков
suggest-minutes = Минут (пусто для сезона)
suggest = Подсказать
suggest-with-rounds = { $format }. Туров: { $rounds }.
save = Сохранить
or-file = Или файл

## The page

tournament-parts = Разделы турнира
tab-pairings = Пары
tab-standings = Положение
tab-crosstable = Таблица
tab-players = Игроки
tab-projector = Проектор
tournament-status-entry = Ещё не начался
tournament-status-over = Окончен
status-round-of = Тур { $round } из { $rounds }
status-time-left = Осталось { $time }
invite = Пригласить
invite-anyone = По этой ссылке можно следить за турниром и, пока открыта запись, вступить в него.
invite-members = Ссылка работает для участников клуба, которые уже вошли.
invite-local-only = Другие устройства не видят этот сервер. Запустите его командой «plywood --lan».
invite-copy = Копировать
print = Печать
files = Скачать
file-standings = Положение (CSV)
file-results = Результаты (CSV)
file-trf = Отчёт о турнире (TRF)
file-games = Все партии ({ $format })
delete-tournament = Удалить
delete-tournament-question = Удалить турнир { $name } с парами и таблицей навсегда? Партии и рейтинги игроков сохранятся.
projector-hold = Задержать
projector-next = Дальше

## The organiser's steps

pair = Составить тур { $round }
pair-again = Составить заново
discard-draft = Отменить
interrupt = Прервать
interrupt-question = Партия, которая идёт на экранах, будет прервана. Ходы сохранятся, но продолжить её не получится.
draft-dropped = Это меняет следующий тур: составьте его заново.
start-round = Начать тур { $round }
start-arena = Начать арену
undo = Отменить тур { $round }
undo-question = Отменить тур { $round }? Идущие партии будут прерваны. Результаты сохранятся, и тур можно вернуть, пока не начат другой.
restore = Вернуть тур { $round }
finish = Завершить турнир
finish-now = Завершить досрочно
finish-question = Завершить турнир сейчас?
reopen = Продолжить турнир
results-pending = Ждём результатов: { $count }
warning-round-robin = Сделать круговым
warning-rounds = Закончить после тура { $rounds }
way-out-title = Для этого тура нужно исключение
way-out-teammates = Пусть встретятся
way-out-rematches = Допустить как можно меньше

## Rounds and results

round-title = Тур { $round }
round-choose = Тур
round-none = Пар пока нет.
round-draft = Пока тур не начат, это видите только вы.
round-unpaired = Не играют: { $names }
round-set-aside = Отменённые и заменённые партии
tournament-bye = Пропуск
board-title = Доска { $board }
board-more = Ещё для доски { $board }
board-on-screens = На экране
board-rematch = Уже встречались
board-watch = Смотреть
board-open = Разбор
board-swap = Поменять цвет
board-to-real = Перенести на настоящую доску
board-to-screens = Начать на экранах
by-hand = Составить пару вручную
by-hand-nobody = Никто: пропуск
by-hand-hint = Оставшиеся без соперников сыграют друг с другом или получат пропуск.
result-won = Победа: { $name }
result-won-by-forfeit = Победа без игры: { $name }
result-both-forfeit = Оба не явились
result-drawn = Ничья
result-none = Нет результата
result-i-won = Моя победа
result-i-lost = Моё поражение
result-clear = Убрать результат
result-change = Изменить
result-correct = Заменить «{ $before }» на «{ $now }»?
result-overrule = Эта партия ещё идёт. Прервать её и записать «{ $now }»?
pieces-enter = Внести счёт
pieces-title = Фишки
pieces-hint = Если доска заполнена, хватит одного числа. Пустые клетки отходят победителю.
pieces-wrong = Введите число. В сумме должно быть не больше { $total }.
moves-attach = Приложить ходы
moves-replace = Заменить ходы
moves-typed = Ходы, как в бланке
report-ask = После партии вы оба вносите результат.
report-sent = Результат засчитается, когда его внесёт и соперник или организатор.
report-differs = Вы внесли разные результаты. Исправьте свой или позовите организатора.
report-theirs = Соперник сообщает: { $result }
report-agree = Верно
report-by = { $name } сообщает: { $result }

## Standings

standings-after = Положение после тура { $round }
standings-during = Положение в ходе тура { $round }
standings-final = Итоговое положение
standings-everyone = Все
standings-games = Партии
standings-all = Показать всех ({ $count })
standings-hint = Нажмите на любое число, чтобы увидеть, как оно получилось.
crosstable-key = { $cell }: партия с номером 4 ({ $side }), 1 очко. Пропуск тура дан в скобках.
crosstable-number = №
crosstable-signs = + и − означают неявку, * означает незаконченную партию.
figure-game = Партия
figure-opponent = Соперник
figure-value = Значение
figure-cut = Отброшено.

## Players

players-none = Игроков пока нет.
players-count = Играют: { $here } из { $count }
player-name = Имя
player-rating = Рейтинг
player-team = Команда
player-category = Группа или возраст
player-present = Играет
player-away = Не играет
player-at-board = Настоящая доска
player-edit = Изменить: { $name }
player-to-board = Играет на настоящей доске
player-to-screen = Играет на экране
player-unclaim = Отвязать устройство
player-remove = Убрать из списка
bye-grant = Дать пропуск тура
bye-full = Пропуск с очком
bye-half = Пропуск с половиной очка
bye-zero = Отсутствует
bye-none = Без пропуска
entry-add = Добавить
entry-list = Добавить список
entry-list-hint = По имени в строке или таблица со столбцами «Имя», «Рейтинг», «Команда», «Категория»
entry-preview = Проверить
entry-members = Добавить из клуба
entry-all = Отметить всех
entry-all-in = Все ваши ученики уже в списке.

## A player's own part

join-name = Ваше имя
join-go = Участвовать
join-too = Сыграть самому
join-claim = Я уже в списке
join-claim-yes = Это я
own-entered = Вы записаны. Первая партия появится здесь.
own-game = Доска { $board } · { $side } · соперник: { $name }
own-bye = В этом туре у вас пропуск.
own-not-paired = В этом туре у вас нет партии.
own-out = Партий у вас больше нет.
own-waiting = Ищем следующего соперника…
own-away = Вам сейчас не подбирают соперников.
own-over = Турнир окончен.
own-to-game = К партии
own-choices = Если вы не можете играть
own-skip = Пропустить тур { $round }
own-real-board = Я играю на настоящей доске
own-leave = Выйти из игры
own-come-back = Вернуться в игру

tournament-bots = Могут играть боты
