## Outside engines

seat-engine = エンジン
reason-engine_crashed = エンジンが異常終了しました
reason-engine_hung = エンジンが時間内に応答しませんでした
reason-engine_flooded = エンジンの出力が止まりませんでした
reason-engine_refused = エンジンが続行を拒否しました
reason-illegal_move = エンジンが反則手を返しました
reason-adjudication = 判定
engine-said = エンジンの応答は「{ $text }」でした
engine-played = エンジンの手は「{ $move }」でした：{ $cause }
engine-bad-command = 「{ $text }」はコマンドとして読めません。
engine-cannot-start = エンジン「{ $command }」を起動できません：{ $cause }
engine-wrong-protocol = このゲームでは{ $name }は使えません。次から選んでください：{ $known }
engine-lacks-option = エンジンに「{ $name }」という設定はありません。ある設定：{ $known }
engine-bad-option = 「{ $text }」は有効な設定と値の組ではありません。
engine-cannot-set-up = このエンジンは配置した局面から始められません。序盤は手順で指定してください。
engine-refuses-game = エンジンはこのゲームに対応していません。応答：「{ $text }」
engine-unknown-command = 「{ $text }」を解釈できませんでした。
engine-absent = この対局のエンジンはターミナルでのみ動きます。plywood play --resume で続けてください。
options-need-engine = 設定を指定できるのは外部エンジンだけです。
resume-needs-engine = この対局には外部エンジンが参加しています。--{ $side } でもう一度指定してください。
resume-keeps-players = 保存した対局の対局者は変えられません。指定し直すのは外部エンジンだけです。

## Matches

not-an-amount = 「{ $text }」は0.5のような正の数ではありません。
match-unknown-player = 「{ $text }」はプログラムではありません。computer、computer:1〜computer:10、elo:400〜elo:2200、または プロトコル:コマンド（{ $known }）を使ってください。
match-bad-sprt = 「{ $text }」は、0,10のように小さい順に並べた2つのレーティング差ではありません。
match-result = { $first } 対 { $second }：{ $wins }勝 { $draws }分 { $losses }敗
match-elo = 勝率{ $score }%、Elo { $elo } ± { $error }（95%）、0〜2点のペアの数：{ $pairs }
match-repeats = 以前と同じ内容で、判断材料にならないペア: { $count }。序盤の種類を増やしてください。
match-wrong-format = このゲームは { $format } 形式では書き出せません。.{ $usual } ファイルを指定してください。
match-time = { $player }：1手{ $seconds }秒、時間切れ・反則による負け{ $forfeits }局
match-sprt-elo0 = SPRT：下側の仮説を採択（LLR { $ratio }）
match-sprt-elo1 = SPRT：上側の仮説を採択（LLR { $ratio }）
match-sprt-open = SPRT：未決着（LLR { $ratio }、基準は±2.94）
bench-result = { $engine }：{ $nodes }ノード、毎秒{ $speed }

## Solving

solve-win = { $side }の勝ち
solve-draw = 引き分け
solve-loss = { $side }の負け
solve-unknown = 不明: 証明できませんでした
solve-effort = { $nodes } ノード、{ $seconds } 秒
solve-progress = 現時点の最善手: { $move }、約 { $score }({ $nodes } ノード)
tune-nothing = このゲームのエンジンには、調整用の定数がありません。
tune-unknown = このゲームのエンジンに「{ $text }」に当たる定数はありません。一覧は plywood tune GAME --list で表示できます。
tune-bad-value = { $name } には { $min } から { $max } までの整数を指定してください。
