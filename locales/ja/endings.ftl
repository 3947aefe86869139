## Practice

endings-title = 終盤
endings-all = 終盤の一覧
endings-intro = ランダムな局面を、最善を尽くす相手と最後まで対局します。レベルは3つあり、ミスもヒントもなしで{ $count }局面続けて成功すると、そのレベルの星がもらえます。
endings-go-on = 練習する：
ending-level-easy = やさしい
ending-level-medium = ふつう
ending-level-hard = むずかしい
no-such-ending = その終盤の練習はありません。
ending-other-position = その局面はこの終盤のものではありません。駒や石の数、または結果が違います。
ending-task-win = { $side }の手番です。勝ち切ってください。
ending-task-win-in = { $side }の手番です。勝ち切ってください。最短は{ $count }手です。
ending-task-hold = { $side }の手番です。引き分けに持ち込んでください。
ending-task-hold-for = { $side }の手番です。{ $count }手の間、引き分けを守ってください。
ending-moves-to-win = 最善ならあと{ $count }手で勝ちです。
ending-slower = { $best } なら{ $count }手早く勝てました。
ending-moves-to-hold = あと{ $count }手守ってください。
ending-still-won = 勝ちを保っています。
ending-still-drawn = 引き分けを保っています。
ending-must-repeat = { $move } では勝ちを逃します。そこから勝とうとすると、同一局面が3回現れます。
ending-win-kept-by = { $moves } なら勝ちを保てました。
ending-draw-kept-by = { $moves } なら引き分けを保てました。
ending-held = 引き分けを守り切りました！
ending-moves-used = { $count }手かかりました。最短は{ $best }手です。
ending-fewest-moves = { $count }手で勝ちました。最短の{ $best }手と同じです。
ending-margin = { $count }石差で勝ちました。最善なら{ $best }石差です。
ending-widest-margin = { $count }石差で勝ちました。最善の{ $best }石差と同じです。
ending-hint-winning = 勝ちを保つ手は、{ $total }手のうち{ $count }手です。
ending-hint-holding = 引き分けを保つ手は、{ $total }手のうち{ $count }手です。

## Verdicts

kind-win_to_draw = 勝ちの終盤を引き分けにする
kind-win_to_loss = 勝ちの終盤を負けにする
kind-draw_to_loss = 引き分けの終盤を負けにする
why-win_to_draw = { $move } で勝ちを逃しました。最善の進行では引き分けです。
why-win_to_loss = { $move } で勝ちを逃し、負けになりました。
why-draw_to_loss = { $move } で引き分けを逃し、負けになりました。
short-win_to_draw = { $move } で勝ちを逃しました。
short-win_to_loss = { $move } で勝ちが負けになりました。
short-draw_to_loss = { $move } で引き分けを逃しました。
table-better-wins-in = { $best } なら{ $count }手で勝ちでした。
table-better-wins = { $best } なら勝ちでした。
table-better-draws = { $best } なら引き分けでした。
table-then-wins-in = { $side }があと{ $count }手で勝ちます。
table-allows-repetition = 相手は同一局面を3回にできます。
table-past-limit = 先に50手ルールで引き分けになります。

## Values on the analysis board

line-wins = { $side }の勝ち
table-win = 勝ち
table-loss = 負け
table-win-in = { $count }手で勝ち
table-loss-in = { $count }手で負け
table-win-zeroing = 勝ち（DTZ { $count }）
table-loss-zeroing = 負け（DTZ { $count }）
table-drawn-by-repetition = 引き分け（同形三復）
table-drawn-by-limit = 引き分け（50手ルール）
