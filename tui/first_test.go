package tui_test

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/tui/internal/tuitest"
)

// jargon holds the words to which the game gives a meaning of its own. Those that mean what they
// say (health, card, turn, tower, Gold, shop) are left out, as are the names of single things.
const jargon = `energy|dash|armour|push|wave|tactic|power|curse|draw|discard|exhaust|retain|coin|crit|pin|scrap|salve|intent|` +
	`lift|cage|portal|at risk|bank|haul|depth bonus|checkpoint|safe pocket|pocket|valuable|gear|run|dive|level|track|camp|skill|stash|` +
	`lode|ore|drill|relic|elite|prize|vault|guardian|rival|sleeper|boon|body|edge|greed|` +
	`assembly|muzzle|bearing|base|design|repository|white|green|blue|purple`

func newcomer(t *testing.T, seed string) *tuitest.Game {
	t.Helper()
	return tuitest.Start(t, tuitest.Setup{Host: host.Options{Library: host.NewLibrary(), Seed: seed}})
}

// taught prepares a player whose title opens on its first item, as it does in a script.
func taught(t *testing.T) func(*host.Host) {
	return func(h *host.Host) {
		settings := h.Settings()
		settings.TutorialDone = true
		if err := h.SetSettings(settings); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAtMostThirtyTermsComeBeforeTheSecondFight(t *testing.T) {
	for _, seed := range []string{"a", "b", "c"} {
		g := newcomer(t, seed)
		c, err := g.Host.Content()
		g.Must(err)
		words := jargon
		for _, status := range c.Statuses {
			words += "|" + regexp.QuoteMeta(status.Name)
		}
		for _, tag := range c.Tags {
			words += "|" + regexp.QuoteMeta(tag.Name)
		}
		term, seen := regexp.MustCompile(`(?i)\b(`+words+`)(?:s|ed|ned)?\b`), map[string]bool{}
		read := func(keys ...string) {
			for _, key := range append([]string{"# as it stands"}, keys...) {
				g.Play(key)
				for _, found := range term.FindAllStringSubmatch(g.Frame(), -1) {
					seen[strings.ToLower(found[1])] = true
				}
			}
		}
		fight := func(until func(view.View) bool) {
			for player := bot.New(bot.Best, bot.Handicap{}, seed); !until(g.Host.View()); read() {
				g.Apply(player.Choose(g.Host.Fork()))
			}
		}
		g.Play("click-on Tutorial")
		for stage := 1; stage <= 2; stage++ {
			fight(func(v view.View) bool { return v.Lesson.Stage > stage })
			read("enter")
		}
		read("d", "right", "enter", "right", "right", "e", "f", "enter", "enter", "expect Floor 1 of", "b", "esc")
		fight(func(v view.View) bool { return v.Screen != view.ScreenBattle })
		read("expect Floor Cleared", "1", "g", "p", "expect Bank it, or go deeper?", "enter", "1", "expect Assembly")
		read(slices.Repeat([]string{"enter"}, 6)...)
		if designs := g.Host.View().Run.Designs; !designs[2].Complete || designs[2].Damage <= designs[0].Damage {
			t.Errorf("six presses of Enter have made no better tower\n\n%s", g.Frame())
		}
		read("r", "expect Choose Your Path", "1")
		terms := slices.Sorted(maps.Keys(seen))
		if t.Logf("seed %s shows %d terms: %q", seed, len(terms), terms); len(terms) > 30 {
			t.Fail()
		}
	}
}

func TestTheFirstFightForgivesIdleTurns(t *testing.T) {
	for path := range 2 {
		g := newcomer(t, "idle")
		g.Must(g.Host.Create("Idle", false))
		g.Restart()
		end := command.Command{Do: command.EndTurn}
		g.Apply(command.Command{Do: command.Dive}, command.Command{Do: command.Choose, Index: path}, command.Command{Do: command.Confirm}, end, end, end)
		run := g.Host.View().Run
		if run.Health < run.MaxHealth*3/4 {
			t.Errorf("three idle turns on path %d leave %d health", path, run.Health)
		}
		first := g.Host.View().Battle.Name
		g.Apply(command.Command{Do: command.GiveUp}, command.Command{Do: command.Dive}, command.Command{Do: command.Skip})
		g.Apply(command.Command{Do: command.Choose, Index: path}, command.Command{Do: command.Confirm})
		if b := g.Host.View().Battle; b.Name == first || b.Waves < 3 {
			t.Errorf("the second run is eased too: %s, of %d waves", b.Name, b.Waves)
		}
	}
}

func TestOneKeyLeadsAStrangerIntoTheTutorial(t *testing.T) {
	g := tuitest.Start(t, tuitest.Setup{Live: true})
	if g.Play("enter"); g.Host.View().Lesson == nil {
		t.Errorf("no lesson has begun\n\n%s", g.Frame())
	}
}
