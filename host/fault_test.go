package host_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
)

// spoilt returns an Ironclad game whose hand holds a card that panics when it is checked or shown.
func spoilt(t *testing.T) (h *host.Host, opts host.Options, playDud command.Command) {
	const dud = `card.dud = { type = "skill", target = "tile", effects = [{ do = "armour", amount = 1 }] }`
	opts, c := options(t), contenttest.Rules(t, dud)
	opts.Library = host.LibraryOf(c)
	h = start(t, opts)
	must(t, h.Create("main", true))
	for _, line := range append([]string{"gold 70", "start 1"}, slices.Repeat([]string{"card dud"}, 60)...) {
		_, _, err := h.Console(line)
		must(t, err)
	}
	play(t, h, command.Choose, command.Confirm)
	must(t, h.Flush())
	i := slices.IndexFunc(h.View().Battle.Hand, func(card view.Card) bool { return card.ID == "dud" })
	c.Cards["dud"].Target = 200
	opts.Library = host.LibraryOf(contenttest.Rules(t, dud))
	return h, opts, command.Command{Do: command.Play, Index: i}
}

func logged(t *testing.T, h *host.Host) {
	t.Helper()
	if log, err := os.ReadFile(h.LogPath()); err != nil || !strings.Contains(string(log), "index out of range") {
		t.Errorf("the log holds %.200q, %v", log, err)
	}
}

func TestAPanicEndsTheRunAndLosesNothingElse(t *testing.T) {
	for name, call := range map[string]func(*host.Host, command.Command){
		"View":  func(h *host.Host, _ command.Command) { h.View() },
		"Apply": func(h *host.Host, cmd command.Command) { _, _ = h.Apply(cmd) },
	} {
		t.Run(name, func(t *testing.T) {
			h, opts, cmd := spoilt(t)
			call(h, cmd)
			logged(t, h)
			must(t, h.Close())

			h = start(t, opts)
			must(t, h.Open("main"))
			runs, err := h.History(2)
			if must(t, err); len(runs) != 1 || runs[0].Error == "" {
				t.Errorf("the history is %+v", runs)
			}
			if h.Screen() == view.ScreenResult {
				play(t, h, command.Leave)
			}
			if camp := h.View().Camp; camp.Lives != 3 || camp.Bank != 70 {
				t.Errorf("%d lives and %d Gold are left", camp.Lives, camp.Bank)
			}
		})
	}
}

func TestAPanicInLegalEndsTheRun(t *testing.T) {
	opts, c := options(t), contenttest.Rules(t, `
		kit.surveyor.deck = ["dud", "dud", "dud", "dud", "dud", "dud", "dud", "dud"]
		card.dud = { type = "skill", effects = [{ do = "choice", options = [
			{ label = "Brace", effects = [{ do = "armour", amount = 1 }] },
			{ label = "Hurry", effects = [{ do = "steps", amount = 1 }] },
		] }] }`)
	opts.Library = host.LibraryOf(c)
	h := start(t, opts)
	must(t, h.Create("main", true))
	play(t, h, intoBattle...)
	play(t, h, command.Play)
	must(t, h.Flush())
	c.Cards["dud"].Effects[0].Options[1].If = &def.Condition{Is: 200}
	if legal := h.Legal(); !slices.Contains(legal, command.Command{Do: command.Leave}) || h.Screen() != view.ScreenResult {
		t.Fatalf("the game is on %s, and takes %v", h.Screen(), legal)
	}
	logged(t, h)
	c.Cards["dud"].Effects[0].Options[1].If = nil // camp shows the kit's cards
	if play(t, h, command.Leave); h.View().Camp.Lives != 3 {
		t.Error("a life is lost")
	}
}

func TestAPanicInCheckRefusesOnlyThatCommand(t *testing.T) {
	h, _, cmd := spoilt(t)
	if !h.Check(cmd).Refused() || h.Screen() != view.ScreenBattle {
		t.Errorf("the command is taken, or the game is on %s", h.Screen())
	}
	logged(t, h)
}

func TestAFaultThatComesUpOnOpeningIsLogged(t *testing.T) {
	opts, c := options(t), contenttest.Rules(t, `
		tuning.battle.collision = 0
		diver.diver.hooks = [
			{ on = "turn_end", effects = [{ do = "wait", amount = 100 }, { do = "push", amount = 1, to = "enemies" }] },
			{ on = "push", limit = 1, effects = [{ do = "push", amount = 1, to = "target" }] },
		]`)
	c.Campaign.Diver.Hooks[1].Limit = 0 // which the loader would refuse
	opts.Library, opts.Headless = host.LibraryOf(c), false
	h := start(t, opts)
	must(t, h.Create("main", true))
	play(t, h, intoBattle...)
	play(t, h, command.EndTurn)
	must(t, h.Close())

	h = start(t, opts)
	must(t, h.Open("main"))
	if log, err := os.ReadFile(h.LogPath()); err != nil || !strings.Contains(string(log), "endless chain") {
		t.Errorf("the log holds %.200q, %v", log, err)
	}
}
