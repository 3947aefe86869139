## Both modes. The commands themselves are not translated.

player-as = { $name }（{ $side }）
ply-played = { $side }：{ $move }
legal-moves = 合法手：{ $moves }
hint-more = もう一度 hint と入力すると、続きが出ます。
paused-hint = 一時停止中です。resumeと入力すると再開します。
bad-count = 「{ $command } 2」のように、{ $command }のあとに1以上の数を1つ書いてください。
pair-off-the-board = { $pair } は盤の外です。列は0から{ $column }、行は0から{ $row }までです。
help-commands =
    { $example }のような手か、次のコマンドを入力してください。
    undo [N]   自分の直前の手（またはN手）を戻す
    redo [N]   戻した手をやり直す
    moves      合法手を一覧にする
    hint       段階的なヒント（hint move ですぐに手を表示）
    board      盤を表示する
    pause      時計とコンピューターを止める
    resume     再開する
    resign     投了する
    help       この一覧を表示する
    quit       終了する
help-pairs =
    X Y        左上を0として、X列Y行に打つ
    -1 SHIFT   SHIFT手だけ戻る（負）、または進む（正）

## Line by line

plain-introduction = { $game }：{ $first } 対 { $second }。helpでコマンドの一覧を表示します。
plain-move-number = 第{ $number }手
plain-final = 終局図
plain-turn = 手番：{ $player }
line-not-text = その行はテキストとして読めません。UTF-8で入力してください。
line-too-long = その行は手やコマンドとしては長すぎます。

## Full screen

help-line = ? ヘルプ | ^C 終了 | クリック・入力・矢印+Enter | [ ] 前後の手 | Tab 反転
help-keys =
    矢印とEnter、またはマウスで駒を持って置きます。Escで取り消します。
    {"["} と ]、Page UpとPage Down、HomeとEndで前後の局面を見られます。
    Tabで盤を反転します。この画面は上下でスクロールし、Escで閉じます。
hint-coming = よい手を探しています…
looking-back = 過去の局面を表示中です。Endで対局に戻ります。
window-too-small = ウィンドウが小さすぎます。このゲームには{ $columns }×{ $rows }が必要です。広げるか、Ctrl+Cで終了して --plain を使ってください。
