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

square-empty = { $square }、空き
square-holds = { $square }、{ $piece }
square-playable = { $square }、着手可能
choose-piece = 駒を選んでください
choose-cancel = キャンセル
picked-up = { $square }を選びました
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
