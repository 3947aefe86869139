## Rows by name. Each is the object of a verb, and $spans lists their ends.

rows-open-twos = { $count ->
        [1] an open two
        [2] two open twos
        [3] three open twos
       *[other] { $count } open twos
    } ({ $spans })
rows-closed-threes = { $count ->
        [1] a closed three
        [2] two closed threes
        [3] three closed threes
       *[other] { $count } closed threes
    } ({ $spans })
rows-open-threes = { $count ->
        [1] an open three
        [2] two open threes
       *[other] { $count } open threes
    } ({ $spans })
rows-fours = { $count ->
        [1] a four
        [2] two fours
       *[other] { $count } fours
    } ({ $spans })
rows-open-fours = { $count ->
        [1] an open four
       *[other] { $count } open fours
    } ({ $spans })
rows-fives = { $count ->
        [1] a five
       *[other] { $count } fives
    } ({ $spans })
rows-both = { $first } and { $second }

## Wins by name. Each is the object of a verb.

rows-win-completeRow = a winning row on { $point }
rows-win-openFour = an open four on { $point }
rows-win-doubleFour = a double four on { $point }
rows-win-fourThree = a four-three on { $point }
rows-win-doubleThree = a double three on { $point }
rows-win-forcedFoul = a four on { $point } whose block is a foul
rows-win-continuousFours = a win by continuous fours from { $point }
rows-win-continuousThreats = a win by continuous threats from { $point }
rows-win-doubleThreat = a double threat on { $point }
rows-win-forcingSequence = a winning run of threats from { $point }
rows-win-winningSetup = a forced win from { $point }

## What a move does. Each follows the name of the move.

rows-fact = { $point } { $does }.
rows-better = { $best } was better: it { $does }.
rows-does-both = { $first }, and { $second }
rows-does-make = makes { $rows }
rows-does-block = blocks { $rows }
rows-does-block-row = blocks a row that was one move from winning
rows-does-threaten = threatens to win on { $point }
rows-does-prepare = threatens { $win }
rows-does-stop = stops { $win }
rows-does-deny = takes a point that this attack needs
rows-does-then-block = { $first }, which must be answered, and then { $point } blocks { $rows }
rows-does-nothing = neither makes nor blocks an open two or a three
rows-does-completeRow = completes a row and wins at once
rows-does-openFour = makes { $rows } and wins, as only one end can be blocked
rows-does-doubleFour = makes { $rows } and wins, as { $one } and { $other } can’t both be blocked
rows-does-fourThree = makes { $rows } and wins: the four must be blocked, and then the three becomes an open four
rows-does-doubleThree = makes { $rows } and wins: one is blocked, and the other becomes an open four
rows-does-forcedFoul = makes { $rows } and wins: Black may not block on { $block }, as that would make { $foul }
rows-does-doubleThreat = threatens to win on both { $one } and { $other }
rows-does-continuousFours = wins by continuous fours, ending with { $finish }
rows-does-continuousThreats = wins by continuous threats, leading to { $finish }
rows-does-forcingSequence = wins by one threat after another, leading to { $finish }
rows-does-winningSetup = sets up a forced win, leading to { $finish }

## Why a move was a mistake

rows-block-ends-threat = After the block on { $reply }, that threat is gone and nothing is won.
rows-block-gains = The block on { $reply } also gives the opponent { $rows }.
rows-block-wins = The block, { $reply }, { $does }.
kind-misses_win = Missing a win
why-misses_win = { $move } passes over a win: { $best } { $does }.
short-misses_win = { $best } would have won.
kind-fails_to_block = Failing to block
why-fails_to_block = { $move } fails to block { $reply }, where the opponent completes a row.
short-fails_to_block = Now the opponent wins on { $reply }.
kind-ignores_three = Leaving an open three
why-ignores_three = { $move } leaves { $rows } unblocked. Now { $reply } { $does }.
short-ignores_three = The opponent’s open three had to be blocked.
kind-slower_attack = Answering a three with a three
why-slower_attack = { $move } makes an open three, but the opponent already has { $rows } and is a move ahead. Now { $reply } { $does }.
short-slower_attack = The opponent’s three came first, so it wins first.
kind-double_threat = Allowing a double threat
why-double_threat = { $move } allows { $reply }, which { $does }.
short-double_threat = Now the opponent gets two ways to win at once.
kind-allows_four_three = Allowing a four-three
why-allows_four_three = { $move } allows a four-three. { $reply } { $does }.
short-allows_four_three = Now the opponent makes a four and a three at once.
kind-allows_double_three = Allowing a double three
why-allows_double_three = { $move } allows a double three. { $reply } { $does }.
short-allows_double_three = Now the opponent makes two threes at once.
kind-allows_continuous_fours = Allowing continuous fours
why-allows_continuous_fours = { $move } allows { $reply }, which { $does }.
short-allows_continuous_fours = Now the opponent wins with one four after another.
kind-allows_forced_foul = Being caught on a foul
why-allows_forced_foul = { $move } lets White use a forbidden point. { $reply } { $does }.
short-allows_forced_foul = Now White gets a four that Black may not block.
kind-forced_sequence = Allowing a forced win
why-forced_sequence = { $move } allows { $reply }, which { $does }.
short-forced_sequence = Now the opponent has an attack that can’t be stopped.
kind-wrong_end = Blocking on the wrong side
why-wrong_end = { $move } blocks { $rows } on the wrong side. The opponent goes on with { $reply }, which { $does }.
short-wrong_end = This blocks the three on the wrong side.
kind-early_three = Spending a three too early
why-early_three = { $move } spends { $rows } too early. { $block }
short-early_three = This three is just blocked. Save it for later.
kind-early_four = Spending a four too early
why-early_four = { $move } spends { $rows } too early. { $block }
short-early_four = This four is just blocked. Save it for later.
kind-helpful_threat = A threat that helps the opponent
why-helpful_threat = { $move } makes { $rows }, but drives the opponent to a good point. { $block }
short-helpful_threat = The block of this threat helps the opponent.
kind-lets_row_grow = Letting twos and threes grow
why-lets_row_grow = { $move } leaves the opponent { $rows } to build on. { $turns ->
        [1] Now
       *[other] Soon
    } { $reply } makes { $grown }.
short-lets_row_grow = The opponent’s row is left free to grow.
kind-slow_move = Building too slowly
why-slow_move = { $move } { $done }. { $best } does more: it { $does }.
short-slow_move = { $best } would have built more.
kind-misses_block = Missing a useful block
why-misses_block = { $move } { $done }. { $best } defends better: it { $does }.
short-misses_block = { $best } would have got in the opponent’s way.
kind-allows_key_point = Giving up a key point
why-allows_key_point = { $move } gives the opponent a key point: { $reply } { $does }.
short-allows_key_point = Now one move does two jobs for the opponent.
kind-builds_less = Running short of rows
why-builds_less = { $move } leaves less to attack with. { $best } leads to { $rows } { $count ->
        [1] even after the reply
       *[other] in { $count } moves
    }.
short-builds_less = { $best } would have left more rows to attack with.
kind-lets_opponent_build = Letting the opponent build up
why-lets_opponent_build = { $move } lets the opponent build up: { $count ->
        [1] one move
       *[other] { $count } moves
    } later they have { $rows }.
short-lets_opponent_build = Now the opponent gets more rows to attack with.

## Motifs

motif-completeRow = Completing a row
term-completeRow = A row that lacks only one move wins when it is completed. Look for one before anything else, even before blocking.
idea-completeRow = You can win at once.
motif-forcedBlock = Forced block
term-forcedBlock = When the opponent is one move from a winning row, you must take that point. Only a win of your own comes first.
idea-forcedBlock = The opponent is about to win. Find where.
motif-directThreat = Direct threat
term-directThreat = A move that leaves a row one move from winning. The opponent has only one answer. Where five win, it is called a four.
idea-directThreat = Make a threat that leaves the opponent only one answer.
motif-doubleThreat = Double threat
term-doubleThreat = One move that threatens to win in two places. The opponent can block only one of them.
idea-doubleThreat = Look for a move that threatens to win in two places.
motif-forcingSequence = Run of threats
term-forcingSequence = Each move makes a threat, so the opponent has time only to block. The last one makes two threats at once.
idea-forcingSequence = Keep the opponent blocking until you can make two threats at once.
motif-openTwo = Open two
term-openTwo = Two stones on a line, with room for one more to make an open three. Attacks are built from open twos.
idea-openTwo = Start a new row that has room at both ends.
motif-closedThree = Closed three
term-closedThree = Three stones on a line that can become a four, but not an open four. It needs no answer yet, but it keeps a forcing move in hand.
idea-closedThree = Lengthen a row, so that you have a four in hand.
motif-openThree = Open three
term-openThree = Three stones on a line that one more would turn into an open four. It may have a gap. The opponent must block it or play a four.
idea-openThree = Take the initiative with an open three.
motif-openFour = Open four
term-openFour = Four stones in a row that can be completed at either end. Only one end can be blocked, so it wins.
idea-openFour = Make a four that can be completed at either end.
motif-doubleFour = Double four
term-doubleFour = One stone that makes two fours. Only one can be blocked. In renju it is a foul for Black.
idea-doubleFour = Look for a point that makes two fours at once.
motif-fourThree = Four-three
term-fourThree = One stone that makes a four and an open three. The four must be blocked, and then the three becomes an open four. In renju it is Black’s main way to win.
idea-fourThree = Look for a point that makes a four and an open three at once.
motif-doubleThree = Double three
term-doubleThree = One stone that makes two open threes. It wins unless the opponent can break it up with fours. In renju it is a foul for Black.
idea-doubleThree = Look for a point that makes two open threes at once.
motif-continuousFours = Continuous fours
term-continuousFours = A win in which every move is a four, so that each answer is forced. Players call it VCF: victory by continuous fours.
idea-continuousFours = You can win with fours alone. Find their order.
motif-continuousThreats = Continuous threats
term-continuousThreats = A win in which every move is a four, an open three or a threat to win by fours. The opponent never has time to attack. Players call it VCT.
idea-continuousThreats = You can win if every move is a threat. Find the first.
motif-forcedFoul = Forcing a foul
term-forcedFoul = In renju, White makes a four whose only block is a point forbidden to Black. Black can’t block, and loses.
idea-forcedFoul = Aim a four at a point where Black may not play.
motif-winningSetup = Winning set-up
term-winningSetup = A forced win in which one move is no direct threat. That move prepares more attacks than the opponent can stop.
idea-winningSetup = There is a forced win. Prepare more attacks than can be stopped.
motif-preparingAWin = Preparing a win
term-preparingAWin = A move that makes no open row to block, but threatens a forced win on the next turn. Such threats are easy to overlook.
idea-preparingAWin = Prepare a point from which you would win by force.
motif-stoppingAWin = Stopping a combination
term-stoppingAWin = The opponent may threaten to win by force before any row looks dangerous. Take the point where the rows would meet, or block one of them.
idea-stoppingAWin = The opponent is preparing a forced win. Find it and stop it.
motif-blockingAThree = Blocking a three
term-blockingAThree = An open three becomes an open four on the next move. Block it at once, unless you can play fours. A three of your own is too slow.
idea-blockingAThree = The opponent has an open three. Choose your block with care.
motif-blockingSide = The side of a block
term-blockingSide = An open three can be blocked in two or three places. Block on the side where the opponent has more stones to join, or where your stone starts a row of your own.
idea-blockingSide = Compare the blocks: what can the opponent do after each?
motif-earlyBlock = Blocking early
term-earlyBlock = Open twos and closed threes threaten nothing yet, but every attack is made of them. Block them before they cross.
idea-earlyBlock = Block one of the opponent’s rows before it becomes a threat.
motif-threatInReserve = Saving threats
term-threatInReserve = A three or a four can be played only once, and each block gives the opponent another stone. Save it until it leads to something.
idea-threatInReserve = Don’t use up your threats yet.
motif-crossingRows = Crossing rows
term-crossingRows = One stone that builds two rows at once. The opponent usually can’t block both, so the other is left to attack with.
idea-crossingRows = Look for a point that builds two of your rows at once.
motif-keyPoint = Key point
term-keyPoint = A point where one stone does two jobs, such as blocking one row and building another. Take it first, or make it worthless.
idea-keyPoint = Find the point that the opponent most wants.
motif-buildUp = Building up
term-buildUp = Count each side’s open twos and threes after the next few moves. The side that has more of them left can attack for longer.
idea-buildUp = Look for the move that leaves you more open rows than the opponent.
