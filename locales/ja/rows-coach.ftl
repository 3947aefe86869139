## Rows by name. Each is the object of a verb, and $spans lists their ends.

rows-open-twos = { $count ->
        [1] 活二
       *[other] { $count }本の活二
    }（{ $spans }）
rows-closed-threes = { $count ->
        [1] 剣先
       *[other] { $count }本の剣先
    }（{ $spans }）
rows-open-threes = { $count ->
        [1] 活三
       *[other] { $count }本の活三
    }（{ $spans }）
rows-fours = { $count ->
        [1] 四
       *[other] { $count }本の四
    }（{ $spans }）
rows-open-fours = { $count ->
        [1] 達四
       *[other] { $count }本の達四
    }（{ $spans }）
rows-fives = { $count ->
        [1] 五連
       *[other] { $count }本の五連
    }（{ $spans }）
rows-both = { $first }と{ $second }

## Wins by name. Each is the object of a verb.

rows-win-completeRow = { $point } での列の完成
rows-win-openFour = { $point } の達四
rows-win-doubleFour = { $point } の四四
rows-win-fourThree = { $point } の四三
rows-win-doubleThree = { $point } の三三
rows-win-forcedFoul = { $point } の四（止めると禁手）
rows-win-continuousFours = { $point } からの四追い
rows-win-continuousThreats = { $point } からの追い詰め
rows-win-doubleThreat = { $point } の両狙い
rows-win-forcingSequence = { $point } からの追い詰め
rows-win-winningSetup = { $point } からの必勝手順

## What a move does. Each follows the name of the move.

rows-fact = { $point } は{ $does }。
rows-better = { $best } のほうが良い手でした。この手は{ $does }。
rows-does-both = { $first }。さらに{ $second }
rows-does-make = { $rows }を作ります
rows-does-block = { $rows }を止めます
rows-does-block-row = あと1手で完成する列を止めます
rows-does-threaten = 次に { $point } での勝ちを狙います
rows-does-prepare = 次に { $win }を狙います
rows-does-stop = 相手の狙う { $win }を防ぎます
rows-does-deny = この攻めに必要な点を先に押さえます
rows-does-then-block = { $first }。相手が受けたあと、{ $point } で{ $rows }を止めます
rows-does-nothing = 活二も三も作らず、止めもしません
rows-does-completeRow = 列を完成させ、すぐに勝ちます
rows-does-openFour = { $rows }を作って勝ちます。止められるのは片側だけです
rows-does-doubleFour = { $rows }を作って勝ちます。{ $one } と { $other } の両方は止められません
rows-does-fourThree = { $rows }を作って勝ちます。四を止める間に、三が達四になります
rows-does-doubleThree = { $rows }を作って勝ちます。一方を止めても、もう一方が達四になります
rows-does-forcedFoul = { $rows }を作って勝ちます。{ $block } は{ $foul }になるため、黒は止められません
rows-does-doubleThreat = 次に { $one } と { $other } の両方で勝ちを狙います
rows-does-continuousFours = 四追いで勝ちます。決め手は { $finish }です
rows-does-continuousThreats = 追い詰めで勝ちます。決め手は { $finish }です
rows-does-forcingSequence = 狙いを続けて勝ちます。決め手は { $finish }です
rows-does-winningSetup = 必勝の形を作ります。決め手は { $finish }です

## Why a move was a mistake

rows-block-ends-threat = { $reply } に止められると、何も得ないまま攻め手がなくなります。
rows-block-gains = { $reply } の止めが、相手に{ $rows }を与えます。
rows-block-wins = 止めの { $reply } は{ $does }。
kind-misses_win = 勝ちを逃す
why-misses_win = { $move } は勝ち筋を見逃しています。{ $best } は{ $does }。
short-misses_win = { $best } なら勝ちでした。
kind-fails_to_block = 止め忘れ
why-fails_to_block = { $move } は { $reply } を止めておらず、列が完成します。
short-fails_to_block = 相手が { $reply } に打って勝ちます。
kind-ignores_three = 三の見落とし
why-ignores_three = { $move } は相手の{ $rows }を止めていません。{ $reply } は{ $does }。
short-ignores_three = 相手の三を止める必要がありました。
kind-slower_attack = 三に三で応じる
why-slower_attack = { $move } は活三を作りますが、相手にはすでに{ $rows }があり、1手早い形です。{ $reply } は{ $does }。
short-slower_attack = 相手の三のほうが早く、先に勝たれます。
kind-double_threat = 両狙いを許す
why-double_threat = { $move } は { $reply } を許します。この手は{ $does }。
short-double_threat = 相手に勝ち筋が同時に2つできます。
kind-allows_four_three = 四三を許す
why-allows_four_three = { $move } は四三を許します。{ $reply } は{ $does }。
short-allows_four_three = 相手に四と三を同時に作られます。
kind-allows_double_three = 三三を許す
why-allows_double_three = { $move } は三三を許します。{ $reply } は{ $does }。
short-allows_double_three = 相手に三を同時に2つ作られます。
kind-allows_continuous_fours = 四追いを許す
why-allows_continuous_fours = { $move } は { $reply } を許します。この手は{ $does }。
short-allows_continuous_fours = 相手に四を続けて打たれて負けます。
kind-allows_forced_foul = 禁手にはまる
why-allows_forced_foul = { $move } は白に禁手を狙わせます。{ $reply } は{ $does }。
short-allows_forced_foul = 黒が止められない四を白に作られます。
kind-forced_sequence = 追い詰めを許す
why-forced_sequence = { $move } は { $reply } を許します。この手は{ $does }。
short-forced_sequence = 相手の攻めを止められなくなります。
kind-wrong_end = 止める側の間違い
why-wrong_end = { $move } は{ $rows }を止める側を間違えています。続く相手の { $reply } は{ $does }。
short-wrong_end = 三を止める側が違います。
kind-early_three = 早すぎる三
why-early_three = { $move } は{ $rows }を使うのが早すぎます。{ $block }
short-early_three = この三は止められるだけです。残しておきましょう。
kind-early_four = 早すぎる四
why-early_four = { $move } は{ $rows }を使うのが早すぎます。{ $block }
short-early_four = この四は止められるだけです。残しておきましょう。
kind-helpful_threat = 相手を助ける追い手
why-helpful_threat = { $move } は{ $rows }を作りますが、相手を好点に導きます。{ $block }
short-helpful_threat = 止めた石が相手の役に立ちます。
kind-lets_row_grow = 二や剣先の放置
why-lets_row_grow = { $move } は相手の{ $rows }を放置しています。{ $turns ->
        [1] すぐに
       *[other] やがて
    } { $reply } で{ $grown }を作られます。
short-lets_row_grow = 相手の列が自由に伸びてしまいます。
kind-slow_move = 緩手
why-slow_move = { $move } は{ $done }。{ $best } のほうがよく働き、{ $does }。
short-slow_move = { $best } ならもっと形を作れました。
kind-misses_block = 好防を逃す
why-misses_block = { $move } は{ $done }。{ $best } のほうが受けに利いていて、{ $does }。
short-misses_block = { $best } なら相手の邪魔ができました。
kind-allows_key_point = 急所を譲る
why-allows_key_point = { $move } は相手に急所を譲ります。{ $reply } は{ $does }。
short-allows_key_point = 相手に一石二鳥の手を打たれます。
kind-builds_less = 攻め材料の不足
why-builds_less = { $move } では攻めの材料が少なくなります。{ $best } なら{ $count ->
        [1] 相手の応手の後も
       *[other] { $count }手後に
    }{ $rows }が残ります。
short-builds_less = { $best } なら攻めに使える列がもっと残りました。
kind-lets_opponent_build = 相手に形を作らせる
why-lets_opponent_build = { $move } では、{ $count ->
        [1] 次の手で
       *[other] { $count }手のうちに
    }相手が{ $rows }を持つ形になります。
short-lets_opponent_build = 相手の攻めに使える列が増えます。

## Motifs

motif-completeRow = 列の完成
term-completeRow = あと1手の列は、完成させれば勝ちです。止める手よりも先に、まずこれを探しましょう。
idea-completeRow = すぐに勝てます。
motif-forcedBlock = 絶対の止め
term-forcedBlock = 相手があと1手で勝つときは、その場所に打つしかありません。それより優先できるのは自分の勝ちだけです。
idea-forcedBlock = 相手があと1手で勝ちます。どこでしょうか。
motif-directThreat = あと1手の狙い
term-directThreat = あと1手で勝てる列を作る手です。相手の応手は1つしかありません。五目並べでは四と呼びます。
idea-directThreat = 応手が1つしかない狙いを作りましょう。
motif-doubleThreat = 両狙い
term-doubleThreat = 1手で2か所の勝ちを狙う手です。相手は片方しか止められません。
idea-doubleThreat = 2か所で同時に勝ちを狙える手を探しましょう。
motif-forcingSequence = 狙いの連続
term-forcingSequence = 毎手狙いを作るので、相手は止めることしかできません。最後の手が両狙いになります。
idea-forcingSequence = 両狙いができるまで、相手に止めさせ続けましょう。
motif-openTwo = 活二
term-openTwo = あと1つ打てば活三になる2つの石で、連とも呼びます。攻めは活二から組み立てます。
idea-openTwo = 両側が空いた新しい列を作りましょう。
motif-closedThree = 剣先
term-closedThree = 四にはなりますが、達四にはならない3つの石です。すぐに止める必要はありませんが、いつでも先手を取れます。
idea-closedThree = 列を伸ばして、いつでも四を打てるようにしましょう。
motif-openThree = 活三
term-openThree = あと1つ打てば達四になる3つの石です。間が空いた飛び三もあります。相手は止めるか、四を打つしかありません。
idea-openThree = 活三で先手を取りましょう。
motif-openFour = 達四
term-openFour = どちらの端でも五にできる四で、棒四とも呼びます。片側しか止められないので勝ちになります。
idea-openFour = 両端が空いた四を作りましょう。
motif-doubleFour = 四四
term-doubleFour = 1つの石で四を2つ作る手です。片方しか止められません。連珠では黒の禁手です。
idea-doubleFour = 四が同時に2つできる点を探しましょう。
motif-fourThree = 四三
term-fourThree = 1つの石で四と活三を作る手です。四を止める間に、三が達四になります。連珠では黒の主な勝ち方です。
idea-fourThree = 四と活三が同時にできる点を探しましょう。
motif-doubleThree = 三三
term-doubleThree = 1つの石で活三を2つ作る手です。相手が四で崩せなければ勝ちになります。連珠では黒の禁手です。
idea-doubleThree = 活三が同時に2つできる点を探しましょう。
motif-continuousFours = 四追い
term-continuousFours = 四だけを続けて打つ勝ち方で、相手の応手はすべて決まっています。VCF とも呼びます。
idea-continuousFours = 四だけで勝てます。順番を考えましょう。
motif-continuousThreats = 追い詰め
term-continuousThreats = 四、活三、四追いを狙う手を続ける勝ち方です。相手には攻める暇がありません。VCT とも呼びます。
idea-continuousThreats = 追い手を続ければ勝てます。最初の1手を探しましょう。
motif-forcedFoul = 禁手ハメ
term-forcedFoul = 連珠で、止める点が黒の禁手になる四を白が作ることです。黒は止められずに負けます。
idea-forcedFoul = 黒が打てない点に向けて四を作りましょう。
motif-winningSetup = 呼珠
term-winningSetup = 直接の狙いがない手をはさむ必勝手順です。その手は、相手が防ぎきれないほど多くの攻めを用意します。
idea-winningSetup = 必勝の手順があります。防ぎきれないほどの攻めを用意しましょう。
motif-preparingAWin = ミセ手・フクミ手
term-preparingAWin = 四も活三も作らずに、次の四三や四追いを狙う手です。見落としやすい狙いです。
idea-preparingAWin = 次に勝ちが決まる点を用意しましょう。
motif-stoppingAWin = 勝ち筋の防ぎ
term-stoppingAWin = どの列も危険に見えないうちから、相手は勝ちを狙っていることがあります。列が交わる焦点に打つか、片方の列を止めましょう。
idea-stoppingAWin = 相手が勝ちを狙っています。見つけて防ぎましょう。
motif-blockingAThree = 三の止め
term-blockingAThree = 活三は次の手で達四になります。四を打てるとき以外は、すぐに止めましょう。自分の三では間に合いません。
idea-blockingAThree = 相手に活三があります。止める場所を慎重に選びましょう。
motif-blockingSide = 止める側
term-blockingSide = 活三を止める場所は2つか3つあります。相手の石が多い側や、自分の列ができる側から止めましょう。
idea-blockingSide = それぞれの止めの後に、相手に何ができるか比べましょう。
motif-earlyBlock = 早めの止め
term-earlyBlock = 活二や剣先はまだ狙いではありませんが、どの攻めもそこから始まります。交わる前に止めましょう。
idea-earlyBlock = 相手の列が狙いになる前に止めましょう。
motif-threatInReserve = 追い手の温存
term-threatInReserve = 三や四は一度しか使えず、止められるたびに相手の石が増えます。役に立つときまで残しておきましょう。
idea-threatInReserve = 追い手はまだ使わないでおきましょう。
motif-crossingRows = 列の交点
term-crossingRows = 1つの石で2つの列を同時に作る手です。たいてい両方は止められないので、残った列で攻められます。
idea-crossingRows = 自分の列が同時に2つ伸びる点を探しましょう。
motif-keyPoint = 急所
term-keyPoint = 止めながら列を作るなど、1つの石が2つの働きをする点です。先に打つか、価値をなくしましょう。
idea-keyPoint = 相手がいちばん打ちたい点を探しましょう。
motif-buildUp = 攻めの材料
term-buildUp = 数手先で、双方の活二と三を数えてみましょう。多く残っている側が、長く攻め続けられます。
idea-buildUp = 相手より多くの列が残る手を探しましょう。
