package daily_test

import (
	"testing"
	"time"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

func open(g *tuitest.Game) {
	g.Must(g.ClickOn("Daily"))
	g.Play("expect Your week")
}

// extract wins the first fight of the open dive, and leaves by a lift.
func extract(g *tuitest.Game) {
	g.Reach(view.ScreenExit)
	g.Apply(command.Command{Do: command.Lift}, command.Command{Do: command.Leave})
}

func TestAWeekOfDives(t *testing.T) {
	now := tuitest.Epoch
	g := tuitest.Start(t, tuitest.Setup{Patches: []string{tuitest.Easy(t)}, Host: host.Options{Now: func() time.Time { return now }}})
	open(g)
	g.Golden("daily/first")

	g.Play("enter", "expect Choose Your Path", "q")
	g.Must(g.ClickOn("quit to title"))
	open(g)
	g.Play("expect waiting where you left it", "expect Continue", "enter")
	g.Apply(command.Command{Do: command.GiveUp}, command.Command{Do: command.Leave})
	open(g)
	g.Play("expect You died on floor 1", "enter")
	extract(g)
	open(g)
	g.Play("expect You died on floor 1") // practice changes nothing

	g.Must(g.Host.Flush())
	now = now.Add(35*time.Hour + 30*time.Minute)
	g.Play("enter", "expect The day has turned", "expect one scored try", "expect 30 minutes", "enter")
	g.Reach(view.ScreenExit)
	g.Play("expect Score 372", "f enter", "expect you score 372", "enter")
	open(g)
	g.Play("expect You scored 372", "expect 2 days running")
	g.Golden("daily/scored")
	if slots, err := g.Host.Slots(); len(slots) > 0 || err != nil {
		t.Errorf("the dives left slots: %v, %v", slots, err)
	}
}

func TestEveryoneStartsAlike(t *testing.T) {
	var frames [2]string
	for i, seed := range []string{"one", "another"} {
		g := tuitest.Start(t, tuitest.Setup{Slot: "Veteran", Host: host.Options{Seed: seed}})
		if i == 1 {
			g.Console("gold 500", "clear")
		}
		g.Must(g.Host.Daily())
		g.Restart()
		g.Reach(view.ScreenBattle)
		frames[i] = g.Frame()
	}
	if frames[0] != frames[1] {
		t.Errorf("one player got\n%s\nand the other\n%s", frames[0], frames[1])
	}
}
