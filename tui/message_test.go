package tui_test

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/tuitest"
)

// appearances plays keys, and counts the times that text comes onto the screen.
func appearances(g *tuitest.Game, text, keys string) (n int) {
	shown := false
	for key := range strings.FieldsSeq(keys) {
		g.Play(key)
		was := shown
		if shown = g.Expect(text) == nil; shown && !was {
			n++
		}
	}
	return n
}

// twoFloors wins two floors of the stroll and takes the lift, from camp to camp.
const twoFloors = "enter enter 1 enter 1 enter n p enter 2 r 1 enter 1 enter n f enter esc "

func TestTheCoachSpeaksOnceInAProfile(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	if n := appearances(g, "until a lift banks it", "enter "+twoFloors+"esc down enter "+twoFloors); n != 1 {
		t.Errorf("the line came %d times in two playthroughs", n)
	}
	if slots, _ := g.Host.Slots(); len(slots) != 2 {
		t.Errorf("the keys made %d slots", len(slots))
	}
}

func TestAnAchievementIsAnnouncedOnce(t *testing.T) {
	g := tuitest.Start(t, stroll(t))
	if n := appearances(g, "First Blood", "enter "+twoFloors+"esc down enter "+twoFloors); n != 1 {
		t.Errorf("it came %d times in two playthroughs", n)
	}
}

func TestAchievementsTakeTurnsOnTheMessageLine(t *testing.T) {
	g := sceneNamed("path").start(t, tuitest.Setup{Live: true})
	g.Set(func(s *view.Settings) { s.Bell = true })
	g.Console("unlock first_lift", "unlock thrifty")
	g.Play("left right left", "expect Achievement: First Lift") // quick keys do not sweep it away
	g.Wait(rest)
	g.Play("left", "expect Achievement: Thrifty")
	g.Wait(rest)
	g.Play("left", "absent Achievement")
	if g.Bells() != 2 {
		t.Errorf("the bell rang %d times", g.Bells())
	}
}

func TestTheBellIsOffAtFirst(t *testing.T) {
	if g := sceneNamed("death").start(t, tuitest.Setup{}); g.Bells() != 0 {
		t.Errorf("it rang %d times", g.Bells())
	}
}

// disk is a folder that can be full.
type disk struct {
	saves.Memory
	full atomic.Bool
}

func (d *disk) Write(name string, data []byte) error {
	if d.full.Load() {
		return errors.New("no space left on device")
	}
	return d.Memory.Write(name, data)
}

func TestAFailedSaveIsToldAndPlayGoesOn(t *testing.T) {
	files := &disk{}
	g := sceneNamed("path").start(t, tuitest.Setup{Host: host.Options{Files: files}})
	g.Must(g.Host.Flush())
	files.full.Store(true)
	g.Play("1")
	if g.Host.Flush() == nil {
		t.Fatal("the write did not fail")
	}
	g.Play("x", "expect could not be saved", "expect no space", "enter", "expect Floor 1 of 10")
	files.full.Store(false)
	g.Play("e")
	g.Must(g.Host.Flush())
	g.Play("x", "absent could not be saved")
}
