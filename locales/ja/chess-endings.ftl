## Groups

chess-endings-mates = キングだけの相手をメイトする
chess-endings-pawns = ポーンを昇格させる
chess-endings-against-pawn = ポーンを相手に勝つ
chess-endings-against-piece = ピースを相手に勝つ
chess-endings-holding = 引き分けを守る

## Endings

chess-ending-kqr-k = クイーンとルーク
chess-ending-krr-k = ルーク2つ
chess-ending-kq-k = クイーン
chess-ending-kr-k = ルーク
chess-ending-kbb-k = ビショップ2つ
chess-ending-kbn-k = ビショップとナイト
chess-ending-kp-k = キングとポーン
chess-ending-kpp-k = ポーン2つ
chess-ending-kbp-k = ビショップとポーン
chess-ending-knp-k = ナイトとポーン
chess-ending-kp-kp = ポーン対ポーン
chess-ending-kq-kp = クイーン対ポーン
chess-ending-kr-kp = ルーク対ポーン
chess-ending-kq-kb = クイーン対ビショップ
chess-ending-kq-kn = クイーン対ナイト
chess-ending-kp-kn = ポーン対ナイト
chess-ending-kp-kb = ポーン対ビショップ
chess-ending-kq-kq = クイーン対クイーン
chess-ending-kr-kr = ルーク対ルーク
chess-ending-kr-kb = ルーク対ビショップ
chess-ending-kr-kn = ルーク対ナイト
chess-ending-kq-kr = クイーン対ルーク
chess-ending-k-kp = キング対ポーン
chess-ending-k-kbp = キング対ビショップとポーン
chess-ending-kb-kp = ビショップ対ポーン
chess-ending-kn-kp = ナイト対ポーン
chess-ending-kp-kq = ポーン対クイーン
chess-ending-kp-kr = ポーン対ルーク
chess-ending-kb-kr = ビショップ対ルーク
chess-ending-kn-kr = ナイト対ルーク

## How they are played

chess-advice-win-kqr-k = 一方の駒でキングの逃げ道を断ち、もう一方で隣の列からチェックします。
chess-advice-win-krr-k = ルークを交互に使ってキングを追います。近づかれたら反対側へ移しましょう。
chess-advice-win-kq-k = クイーンでキングを端に追い、自分のキングを近づけます。ステイルメイトに注意しましょう。
chess-advice-win-kr-k = ルークで逃げ道を断ち、キング同士が向かい合ったときにチェックします。
chess-advice-win-kbb-k = ビショップを隣り合う斜めの筋に置き、キングと協力して隅に追い込みます。
chess-advice-win-kbn-k = メイトを強制できるのはビショップと同じ色の隅だけです。反対の色のマスはナイトで押さえます。
chess-advice-win-kp-k = キングをポーンの前に出し、オポジションを取りましょう。
chess-advice-win-kpp-k = ポーン同士を守り合わせ、オポジションを取るための手待ちを残しておきましょう。
chess-advice-win-kbp-k = ポーンを守り、ビショップで手待ちをします。端のポーンなら相手のキングを隅に入れないようにします。
chess-advice-win-knp-k = キングが来るまで、ナイトで後ろからポーンを守ります。端のポーンは急いで進めないようにします。
chess-advice-win-kp-kp = 昇格までの手数を数え、攻めと守りを兼ねるキングの手を探しましょう。
chess-advice-win-kq-kp = クイーンをポーンの前に置くか、相手のキングをそこへ追い込んで、自分のキングを近づける手を稼ぎます。
chess-advice-win-kr-kp = ルークで相手のキングを遮り、自分のキングを急いで戻しましょう。
chess-advice-win-kq-kb = ビショップの利かない色のマスを使って迫りましょう。
chess-advice-win-kq-kn = フォークに注意しながら、キングを端に追いましょう。
chess-advice-win-kp-kn = ナイトをポーンの進路に近づけず、刺し違えを防ぎましょう。
chess-advice-win-kp-kb = ポーンを止められる斜めの筋にビショップを入れないようにしましょう。
chess-advice-win-kq-kq = メイトや串刺しにつながるチェックを探しましょう。
chess-advice-win-kr-kr = 串刺しや、ルークを取れるメイトの狙いを探しましょう。
chess-advice-win-kr-kb = キングを安全な隅に行かせず、メイトを狙いながらビショップを攻めましょう。
chess-advice-win-kr-kn = ナイトをキングから引き離して捕まえましょう。
chess-advice-win-kq-kr = キングを端に追い、ツークツワンクでルークを離れさせて、フォークで取ります。
chess-advice-hold-k-kp = ポーンの前に立ってオポジションを保ち、下がるときは真後ろに下がります。
chess-advice-hold-k-kbp = ポーンを取るか、ビショップの利かない隅に逃げ込みましょう。
chess-advice-hold-kb-kp = 遠くからポーンの進路を押さえ、ビショップと刺し違えましょう。
chess-advice-hold-kn-kp = ナイトをポーンの前に回します。チェックやフォークで手を稼げることがあります。
chess-advice-hold-kp-kp = 昇格までの手数を数えましょう。ポーンを取られたら、すぐにオポジションを取ります。
chess-advice-hold-kp-kq = 7段目のa・c・f・hポーンは、隅でのステイルメイトで引き分けにできます。
chess-advice-hold-kp-kr = キングと一緒にポーンを進め、相手のキングを寄せつけないようにします。
chess-advice-hold-kb-kr = 追われたら、自分のビショップと違う色の隅へ向かいましょう。
chess-advice-hold-kn-kr = ナイトをキングのそばに置き、隅を避けましょう。
