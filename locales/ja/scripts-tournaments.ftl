## Making a tournament

tournament-new = 大会を作る
tournament-import = TRFファイルを開く
tournament-create = 作成する
tournament-settings = 設定
tournament-name = 大会名
tournament-format = 方式
tournament-rounds = 回戦数
tournament-minutes = 時間(分)
tournament-opening = 開局規定
tournament-no-opening = なし
tournament-where = 対局の場所
where-screens = 両者に端末があれば画面で
where-boards = 実際の盤で
tournament-for-club = ゲストではなくクラブのメンバー向け
tournament-open = 選手が自分で参加登録できる
tournament-listed = このサーバーの全員に表示する
tournament-listed-club = メンバー全員に表示する
tournament-teams-apart = 同じチームの選手どうしを当てない
tiebreaks = タイブレーク
tiebreak-number = タイブレーク{ $number }
format-swiss = スイス式
format-about-swiss = 全員が毎回戦、勝点の近い相手と対局します。
format-round_robin = 総当たり
format-about-round_robin = 全員が全員と対局します。
format-double_round_robin = 2回総当たり
format-about-double_round_robin = 全員が全員と、先後を入れ替えて2回対局します。
format-knockout = トーナメント
format-about-knockout = 負けたら敗退です。引き分けは先後を入れ替えて再対局します。
format-arena = アリーナ
format-about-arena = 出入りは自由で、対局が終わるとすぐ次の相手が決まります。
format-keizer = ラダー(カイザー方式)
format-about-keizer = シーズン向けです。集まるたびに来た人で1回戦を行い、欠席者にも点の一部が入ります。
suggest-title = 方式を選ぶ手助け
suggest-players = 人数
suggest-minutes = 時間(分。シーズンなら空欄)
suggest = 提案
suggest-with-rounds = { $format }、{ $rounds }回戦。
save = 保存
or-file = またはファイル

## The page

tournament-parts = 大会のページ
tab-pairings = 組み合わせ
tab-standings = 順位
tab-crosstable = 星取表
tab-players = 選手
tab-projector = プロジェクター
tournament-status-entry = 開始前
tournament-status-over = 終了
status-round-of = 第{ $round }回戦(全{ $rounds }回戦)
status-time-left = 残り{ $time }
invite = 招待
invite-anyone = このリンクがあれば大会を見られ、受付中なら参加できます。
invite-members = このリンクはサインイン済みのメンバーが使えます。
invite-local-only = ほかの端末からこのサーバーに接続できません。「plywood --lan」で起動してください。
invite-copy = コピー
print = 印刷
files = ダウンロード
file-standings = 順位(CSV)
file-results = 結果(CSV)
file-trf = 大会レポート(TRF)
file-games = 全対局({ $format })
delete-tournament = 削除
delete-tournament-question = { $name }を組み合わせと順位ごと完全に削除しますか?選手の対局とレーティングは残ります。
projector-hold = このページで止める
projector-next = 次のページ

## The organiser's steps

pair = 第{ $round }回戦を組む
pair-again = 組み直す
discard-draft = 破棄
interrupt = 中止する
interrupt-question = 画面で進行中の対局が中止になります。棋譜は残りますが、続きは指せません。
draft-dropped = 次の回戦に影響するため、組み直してください。
start-round = 第{ $round }回戦を始める
start-arena = アリーナを始める
undo = 第{ $round }回戦を取り消す
undo-question = 第{ $round }回戦を取り消しますか?進行中の対局は中止されます。結果は残り、次の回戦を始めるまでは元に戻せます。
restore = 第{ $round }回戦を戻す
finish = 大会を終了する
finish-now = ここで終了する
finish-question = いま大会を終了しますか?
reopen = 大会を再開する
results-pending = 結果待ち:{ $count }局
warning-round-robin = 総当たりにする
warning-rounds = 第{ $rounds }回戦までにする
way-out-title = この回戦には例外が必要です
way-out-teammates = 対戦を認める
way-out-rematches = 最小限だけ認める

## Rounds and results

round-title = 第{ $round }回戦
round-choose = 回戦
round-none = まだ組み合わせはありません。
round-draft = 回戦を始めるまでは主催者にだけ表示されます。
round-unpaired = 対局なし:{ $names }
round-set-aside = 取り消し・差し替えになった対局
tournament-bye = 不戦
board-title = { $board }番盤
board-more = { $board }番盤のその他の操作
board-on-screens = 画面
board-rematch = 対戦済み
board-watch = 観戦
board-open = 棋譜
board-swap = 先後を入れ替える
board-to-real = 実際の盤に移す
board-to-screens = 画面で始める
by-hand = 手動で組む
by-hand-nobody = なし(不戦勝)
by-hand-hint = 相手がいなくなった選手は、互いに対局するか不戦勝になります。
result-won = { $name }の勝ち
result-won-by-forfeit = { $name }の不戦勝
result-both-forfeit = 両者不戦敗
result-drawn = 引き分け
result-none = 結果なし
result-i-won = 勝ち
result-i-lost = 負け
result-clear = 結果を消す
result-change = 変更する
result-correct = 「{ $before }」を「{ $now }」に変更しますか?
result-overrule = この対局は進行中です。中止して「{ $now }」と記録しますか?
pieces-enter = 石数を入力
pieces-title = 石数
pieces-hint = 盤が埋まっていれば片方だけで構いません。空きマスは勝者のものになります。
pieces-wrong = 石数を入力してください。合計は{ $total }以下です。
moves-attach = 棋譜を添付する
moves-replace = 棋譜を差し替える
moves-typed = 棋譜用紙のとおりの手順
report-ask = 対局が終わったら、2人とも結果を入力します。
report-sent = 相手か主催者も入力すると確定します。
report-differs = 2人の入力が違います。入力し直すか、主催者を呼んでください。
report-theirs = 相手の入力:{ $result }
report-agree = そのとおり
report-by = { $name }の入力:{ $result }

## Standings

standings-after = 第{ $round }回戦終了時の順位
standings-during = 第{ $round }回戦の途中の順位
standings-final = 最終順位
standings-everyone = 全体
standings-games = 対局
standings-all = { $count }人すべてを表示
standings-hint = 数字を選ぶと計算の内訳が見られます。
crosstable-key = { $cell }は、4番との{ $side }での対局で勝点1です。かっこ内は不戦です。
crosstable-number = 番号
crosstable-signs = +と−は不戦勝と不戦敗、*は対局中です。
figure-game = 対局
figure-opponent = 相手
figure-value = 値
figure-cut = 除外。

## Players

players-none = まだ選手がいません。
players-count = 出場:{ $count }人中{ $here }人
player-name = 名前
player-rating = レーティング
player-team = チーム
player-category = 部門・年齢
player-present = 出場
player-away = 欠場
player-at-board = 実際の盤
player-edit = { $name }を編集
player-to-board = 実際の盤で対局する
player-to-screen = 画面で対局する
player-unclaim = 端末の登録を外す
player-remove = 名簿から外す
bye-grant = 不戦を設定する
bye-full = 不戦(1点)
bye-half = 不戦(半点)
bye-zero = 欠席
bye-none = 不戦なし
entry-add = 追加
entry-list = 一覧から追加
entry-list-hint = 1行に1人、または「名前」「レーティング」「チーム」「部門」の表
entry-preview = 確認
entry-members = メンバーを追加
entry-all = すべて選ぶ
entry-all-in = 生徒は全員登録済みです。

## A player's own part

join-name = あなたの名前
join-go = 参加する
join-too = 自分も出場する
join-claim = すでに名簿にある
join-claim-yes = これが私です
own-entered = 登録しました。最初の対局はここに表示されます。
own-game = { $board }番盤・{ $side }・相手は{ $name }
own-bye = この回戦は対局なし(不戦)です。
own-not-paired = この回戦に対局はありません。
own-out = これ以上の対局はありません。
own-waiting = 次の相手を探しています…
own-away = いまは組み合わせの対象外です。
own-over = 大会は終了しました。
own-to-game = 対局へ
own-choices = 対局できないとき
own-skip = 第{ $round }回戦を休む
own-real-board = 実際の盤で対局する
own-leave = 組み合わせから外れる
own-come-back = 復帰する

tournament-bots = ボットの参加を認める
