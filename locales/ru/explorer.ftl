explorer-book-people = По рейтинговым партиям из базы lichess.
explorer-book-engine = По партиям движка Plywood с самим собой, а не по партиям людей.
explorer-no-book = Для игры «{ $game }» нет встроенной дебютной книги. Укажите файл с партиями.
explorer-other-game = В файле нет партий игры «{ $game }», только других игр.
explorer-no-collection = Такой коллекции нет.
explorer-pasted = Прочие импортированные партии
explore-none = Ни одна партия не продолжается из этой позиции.
explore-columns = Ход, число партий и результаты: { $first }, ничьи, { $second }
