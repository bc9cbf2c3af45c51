package review_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/host/leaktest"
	"lodefall/tui/internal/review"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/tuitest"
)

func TestMain(m *testing.M) { leaktest.Main(m) }

// idle ends every turn of the first fight, and then the run.
func idle(g *tuitest.Game) {
	for g.Reach(view.ScreenBattle); g.Host.Screen() == view.ScreenBattle; {
		_, err := g.Host.Apply(command.Command{Do: command.EndTurn})
		g.Must(err)
	}
	if g.Restart(); g.Host.Screen() != view.ScreenResult {
		g.Apply(command.Command{Do: command.GiveUp})
	}
}

func lost(t *testing.T, setup tuitest.Setup) *tuitest.Game {
	setup.Floor = 1
	g := tuitest.Start(t, setup)
	idle(g)
	return g
}

func TestOneKeyShowsTheDearestTurns(t *testing.T) {
	g := lost(t, tuitest.Setup{})
	g.Play("expect Review the turns", "t", "expect This turn cost the run", "expect You died.", "expect YOU DIE")
	g.Golden("review/start")
	g.Play("enter", "expect ♥ 0/40", "expect play the better", "enter enter")
	g.Golden("review/better")
	g.Play("2", "expect You took", "tab", "click-on Better", "right*20 left")
	g.Must(g.Fits())
	g.Play("esc", "expect Run Failed")
}

func TestAnyKeysClicksAndSizesFit(t *testing.T) {
	g, dice := lost(t, tuitest.Setup{}), rand.New(rand.NewPCG(1, 2))
	g.Play("t")
	presses := strings.Fields("enter enter enter right right left up down tab shift+tab 1 3 9")
	for i := range 300 {
		if i%30 == 0 {
			g.Must(g.Resize(80+dice.IntN(100), 24+dice.IntN(30)))
		}
		if width, height := g.Size(); i%5 == 0 {
			g.Must(g.Click(dice.IntN(width), dice.IntN(height-2)))
		}
		g.Play(presses[dice.IntN(len(presses))], "expect This turn cost")
		g.Must(g.Fits())
	}
}

func TestALinePlaysByItselfAndComesToRest(t *testing.T) {
	g := lost(t, tuitest.Setup{Live: true})
	g.Play("t down enter")
	g.Wait(time.Minute)
	if g.Play("expect next turn"); !g.Idle() {
		t.Error("it is still moving")
	}
}

func TestATurnIsTriedAgainAndTheReviewComesBack(t *testing.T) {
	g := lost(t, tuitest.Setup{})
	g.Play("t 2")
	shown := g.Frame()
	g.Play("t", "expect Sandbox", "expect End turn now", "q", "click-on Back to the review")
	if g.Must(g.Hover(0, 22)); g.Frame() != shown {
		t.Errorf("from the menu, it comes back to\n%s", g.Frame())
	}
	g.Play("t q", "click-on End this fight", "expect Defeat", "click-on Try it again", "expect End turn now")
	if g.Play("q", "click-on End this fight", "click-on Back to the review"); g.Frame() != shown {
		t.Errorf("from the result, it comes back to\n%s", g.Frame())
	}
	g.Play("esc", "expect Run Failed", "expect Dive again")
}

func TestHistoryLeadsToAReview(t *testing.T) {
	g := lost(t, tuitest.Setup{})
	g.Must(g.Host.Leave())
	g.Restart()
	g.Play("click-on History", "click-on Review", "expect This turn cost", "t", "expect Sandbox")
	g.Play("q", "click-on Back to the review", "expect This turn cost", "esc", "expect Dive this seed", "esc", "expect Continue")
}

func TestTodaysScoredDiveIsNotTriedAgain(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Prepare: func(h *host.Host) { _ = h.Daily() }})
	idle(g)
	g.Play("t t", "expect once its day is over", "expect This turn cost")
}

func TestACleanRunIsToldSo(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Floor: 1, Patches: []string{tuitest.Easy(t)}})
	g.Reach(view.ScreenResult)
	g.Play("t", "expect Nothing went wrong in the fights")
	g.Golden("review/clean")
	g.Play("enter", "expect Victory")
}

func TestAGuestIsOfferedNoReview(t *testing.T) {
	g := lost(t, tuitest.Setup{Host: host.Options{Limits: &host.Limits{Unrecorded: true}}})
	if g.Play("t", "expect Run Failed"); strings.Contains(g.Frame(), "eview") {
		t.Errorf("it is offered:\n%s", g.Frame())
	}
}

// held is a shell that keeps background work for the test to run.
type held struct {
	screen.Shell
	work tea.Cmd
}

func (h *held) Run(cmd tea.Cmd) { h.work = cmd }

func TestLeavingCancelsTheWork(t *testing.T) {
	g, shell := lost(t, tuitest.Setup{}), new(held)
	g.Must(g.Send(screen.Hook(func(ctx *screen.Context) {
		own := *ctx
		shell.Shell, own.Shell = ctx.Shell, shell
		run, _ := ctx.Host.Reviewable()
		review.Open(&own, run)
	})))
	g.Play("expect Playing your fights again", "expect cancel", "esc")
	g.Must(g.Send(shell.work()))
	g.Play("expect Run Failed")
}
