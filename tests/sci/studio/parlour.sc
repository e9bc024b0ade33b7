; The tests' game. Its globals: 0 the player, 11 and 13 the room, 15 and 16 the score, 20 cycles, 21 commands,
; 22 restores, 23 the last result of saving, 24 the cast, 25 whether it was restarted, 100 on the line being typed.
; F5 saves, F7 restores, F9 restarts, F2 plays the tune, and a click moves the player.

(class Event - (type 0 message 0 modifiers 0 x 0 y 0 claimed 0))
(class User - (controls 1 canInput 1 input 1))
(class Sound - (number 1 priority 0 loop -1 vol 127 state 0 signal 0 handle 0 nodePtr 0 dataInc 0))
(class Control - (type 0 state 8 font 0 text 0 mode 0 cursor 0 max 30 nsTop 2 nsLeft 2 nsBottom 10 nsRight 198))
(class Actor -
  (x 160 y 100 z 0 view 0 loop 0 cel 0 priority 0 signal 0 underBits 0 xStep 3 yStep 2 heading 0
   nsTop 0 nsLeft 0 nsBottom 0 nsRight 0 lsTop 0 lsLeft 0 lsBottom 0 lsRight 0)
  (doit
    (if (== (send self heading) 3) (send self x (+ (send self x) 3)))
    (if (== (send self heading) 7) (send self x (- (send self x) 3)))
    (if (== (send self heading) 1) (send self y (- (send self y) 2)))
    (if (== (send self heading) 5) (send self y (+ (send self y) 2)))))
(class Game - ())

(object Parlour Game ()
  (play
    (set g25 (GameIsRestarting))
    (set g0 ego)
    (set g16 3)
    (set g24 (NewList))
    (AddToEnd g24 (NewNode ego ego))
    (send self newRoom 1)
    (send self run))
  (replay
    (set g22 (+ g22 1))
    (DrawPic g11 100)
    (if (send tune handle) (DoSound (if (== PLAY_SOUND 1) 7 2)))
    (send self run))
  (newRoom
    (set g11 p1)
    (set g13 p1)
    (DrawPic p1 0))
  (run
    (while 1
      (Animate g24 1)
      (Wait 2)
      (set g20 (+ g20 1))
      (if (GetEvent 32767 event) (send self handleEvent))))
  (handleEvent
    (MapKeyToDir event)
    (set t0 (send event message))
    (if (& (send event type) 64) (send ego heading t0))
    (if (== (send event type) 1) (do (send ego x (send event x)) (send ego y (- (send event y) 10))))
    (if (== (send event type) 4)
      (do
        (if (== t0 15360) (DoSound PLAY_SOUND tune))
        (if (== t0 16128) (set g23 (SaveGame "parlour" 0 "In the parlour" "1.0")))
        (if (== t0 16640) (set g23 (RestoreGame "parlour" 0 "1.0")))
        (if (== t0 17152) (RestartGame))
        (if (& (>= t0 97) (<= t0 122)) (send self ask t0)))))
  ; It shows a control in a window until Enter.
  (converse
    (set t0 (NewWindow 170 60 182 260 0 0 0 0 0 0 15))
    (DrawControl p1)
    (while (not (& (GetEvent 4 event) (== (send event message) 13)))
      (EditControl (if (== p1 field) field 0) event))
    (EditControl p1 0)
    (DisposeWindow t0))
  (say
    (send label text p1)
    (send self converse label))
  (ask
    (set g100 p1)
    (send field text @g100)
    (send field cursor 1)
    (send self converse field)
    (send event type 128)
    (if (Parse @g100 event) (send self obey)))
  (obey
    (set g21 (+ g21 1))
    (if (Said 'look>') (if (Said '/rug') (send self say "It hides the cellar.") (send self say "A parlour.")))
    (if (Said 'take/lamp') (set g15 (+ g15 1)))
    (if (Said 'enter/cellar') (send self newRoom 2)))
  (wordFail (send self say p1))
  (syntaxFail (send self say "What?")))

(object ego Actor ())
(object event Event ())
(object tune Sound ())
(object field Control (type 3))
(object label Control (type 2 state 0))
