network-failed = サーバーに接続できません。起動しているか、同じネットワークにいるかを確認してください。
copied = コピーしました
saved = 保存しました
labelled = { $label }：{ $value }
list-separator = 、
clause-separator = 。
sentence-separator = 。
list-empty = なし

## Home

versus = { $first } 対 { $second }
level = レベル
level-of = { $side }のレベル
title-your-turn = ({ $count }) あなたの番です

## The board

square-forbidden = { $square }、禁手
square-empty = { $square }、空き
square-holds = { $square }、{ $piece }
square-playable = { $square }、着手可能
choose-piece = 駒を選んでください
choose-cancel = キャンセル
picked-up = { $square }を選びました
put-down = 選択を解除しました
not-playable = { $square }：ここには着手できません
premove-set = プリムーブ：{ $square }
premove-gone = プリムーブを取り消しました
looking-back-here = 過去の局面を表示中です。着手するには最新の局面に戻ってください。
board-flipped = 盤を反転しました
press-again = もう一度押すと確定します
spelling-alphabet = アルファ ブラボー チャーリー デルタ エコー フォックストロット ゴルフ ホテル インディア ジュリエット キロ リマ マイク ノベンバー オスカー パパ ケベック ロメオ シエラ タンゴ ユニフォーム ビクター ウイスキー エックスレイ ヤンキー ズールー

## A table

your-turn = あなたの番です
sending = 手を送信しています…
thinking = コンピューターが考えています…
seat-away = 退席中
played-in-terminal = ターミナルで対局中です
first-move-within = 初手まで残り{ $time }
opponent-left = 相手が退席しました。あと{ $time }で勝ちを申請できます。
opponent-gone = 相手が退席しました。
claim-win = 勝ちを申請
claim-draw = 引き分けにする
offer-accept = 承諾
offer-decline = 断る
offer-withdraw = 取り下げる
confirm-no = 対局を続ける
confirm-resign = 投了しますか？
confirm-resign-yes = 投了する
confirm-draw = 引き分けを提案しますか？
confirm-draw-yes = 提案する
join-heading = { $name }さんから対局の招待です
join-heading-open = 席が空いています
join-side = あなたは{ $side }です
no-moves-yet = まだ着手はありません
first-position = 開始局面
time-low = 残り時間が少なくなっています
untimed = この対局に持ち時間はありません。
nothing-offered = 返事を待っている提案はありません。
scan-what = 「scan a」のように、列、行、マスを指定してください。
announce-back = { $move }の局面に戻りました
announce-start = 開始局面に戻りました

## My games, and games in and out

filter-nothing = 条件に当てはまる対局はありません。
page-number = { $number }ページ
delete = 削除
confirm-delete = この対局を完全に削除しますか？
confirm-delete-all = すべての対局を完全に削除しますか？
confirm-delete-found = 条件に当てはまる対局をすべて完全に削除しますか？
importing = 読み込んでいます…
import-added = { $count }局を追加しました。
import-known = { $count }局は登録済みです。
import-failed = { $count }件は読めませんでした。
variation = 変化
evaluation = 評価値 { $value }

## The coach

engine-depth = 深さ { $depth }
engine-exact = 確定
hint-is = ヒント：{ $move }
accuracy = 正確度 { $percent }%
chance-at = { $move }：{ $side } { $percent }%
marked-inaccuracy = 緩手
marked-mistake = 疑問手
marked-blunder = 悪手
marked-turn = ここが勝負の分かれ目でした。
marked-none = ミスは見つかりませんでした。
drills-due = 今できるドリル：{ $count }
drills-later = 今の分は終わりました。次のドリルは { $time } です。
drills-none = ドリルはまだありません。検討した対局のミスから作られます。
reviews-queued = 検討待ちの対局：{ $count }
reviews-none = 検討していない対局はありません。取り込んだ棋譜は、棋譜どおりの名前を入力してください。
progress-accuracy = 対局ごとの正確度
progress-kinds = よくあるミス
progress-level = 次はレベル{ $level }と対局
