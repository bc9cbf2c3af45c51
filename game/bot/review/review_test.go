package review_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/bot/review"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/snapshot"
	"lodefall/game/view"
)

// duel makes every first floor one Shard, which is beside the diver from the second turn on.
func duel(t *testing.T, deck string, more ...string) *def.Content {
	text := "kit.surveyor.deck = [" + deck + "]\nenemy.shard.speed = 12\n"
	for _, id := range []string{"skirmish", "crossfire", "holdout"} {
		text += fmt.Sprintf("[encounter.%s]\nmap = \"meadow\"\nwaves = [{ enemies = [\"shard\"] }]\n", id)
	}
	return contenttest.Rules(t, append([]string{text}, more...)...)
}

const strikes = `"strike", "strike", "strike", "strike", "strike"`

// relentless makes the Shard hard to kill, and its harm impossible to dodge.
const relentless = `[enemy.shard]
health = 500
moves = [{ kind = "cast", effects = [{ do = "damage", amount = 10, to = "diver" }] }]`

var endTurn, undo = command.Command{Do: command.EndTurn}, command.Command{Do: command.Undo}

// besideTheShard returns a run on the second turn of a duel.
func besideTheShard(t *testing.T, c *def.Content, seed string) *game.Game {
	g := dive(t, c, seed)
	play(t, g, command.Command{Do: command.Choose}, command.Command{Do: command.Confirm}, endTurn)
	return g
}

func play(t *testing.T, g *game.Game, cmds ...command.Command) {
	t.Helper()
	for _, cmd := range cmds {
		_, err := g.Apply(cmd)
		must(t, err)
	}
}

// card returns the first way to play a card of the hand.
func card(t *testing.T, g *game.Game, name string) command.Command {
	t.Helper()
	for _, cmd := range g.Legal() {
		if cmd.Do == command.Play && g.View().Battle.Hand[cmd.Index].Name == name {
			return cmd
		}
	}
	t.Fatalf("%s cannot be played", name)
	return command.Command{}
}

// secondTurn returns the moment of a duel's second turn, or nil.
func secondTurn(t *testing.T, g *game.Game) *review.Moment {
	report := reviewOf(t, g.Content(), recording(g))
	if i := slices.IndexFunc(report.Moments, func(m review.Moment) bool { return m.Turn == 2 }); i >= 0 {
		return &report.Moments[i]
	}
	return nil
}

func TestAKnownBlunder(t *testing.T) {
	g := besideTheShard(t, duel(t, strikes), "duel")
	before := g.View().Battle
	play(t, g, card(t, g, "Strike"), undo, endTurn)
	m := secondTurn(t, g)
	if m == nil {
		t.Fatal("standing still beside the Shard is no mistake")
	}
	if m.Floor != 1 || m.Midway || m.Health != 5 || m.Salves != 0 || m.Haul != 0 || !reflect.DeepEqual(m.View.Battle.Units, before.Units) {
		t.Errorf("the moment is %+v", m)
	}
	if len(m.Played.Moves) != 1 || m.Played.Damage != 5 {
		t.Errorf("the player's line, without the move undone, is %+v", m.Played)
	}
	if b := m.Better; b.Damage != 0 || !b.Wins || !slices.Equal(b.Kills, []string{"Shard"}) {
		t.Errorf("the better line takes %d, and kills %v", b.Damage, b.Kills)
	}
}

func TestADeathCostsTheHaul(t *testing.T) {
	g := dive(t, duel(t, strikes, "diver.diver.health = 8"), "duel")
	_, _, err := g.Console("gold 70")
	must(t, err)
	play(t, g, command.Command{Do: command.Choose}, command.Command{Do: command.Confirm}, endTurn, endTurn)
	m := reviewOf(t, g.Content(), recording(g)).Moments[0]
	if m.Turn != 2 || !m.Played.Dies || m.Better.Dies || m.Haul != 70 {
		t.Errorf("the dearest moment is turn %d, where a death (%v) costs %d", m.Turn, m.Played.Dies, m.Haul)
	}
}

func TestASalveIsNoBetterLine(t *testing.T) {
	c := duel(t, `"rubble"`, relentless)
	g := dive(t, c, "duel")
	_, _, err := g.Console("salve 1")
	must(t, err)
	play(t, g, command.Command{Do: command.Choose}, command.Command{Do: command.Confirm}, endTurn)
	if g.Check(command.Command{Do: command.Drink}).Refused() {
		t.Fatal("there is no salve to drink")
	}
	play(t, g, endTurn)
	if m := secondTurn(t, g); m != nil {
		t.Errorf("with nothing to do but drink, the better line is %+v", m.Better.Moves)
	}
}

func TestADrawIsNeverBlamedOrForeseen(t *testing.T) {
	// Only the one Quake stops the Shard.
	c := duel(t, `"plan", "plan", "plan", "plan", "plan", "rubble", "rubble", "rubble", "quake"`,
		relentless, `card.quake.effects = [{ do = "damage", amount = 500, to = "enemies" }]`)
	holds := func(g *game.Game, name string) bool {
		return slices.ContainsFunc(g.View().Battle.Hand, func(c view.Card) bool { return c.Name == name })
	}
	var lucky, unlucky int
	for seed := range 30 {
		g := besideTheShard(t, c, fmt.Sprint(seed))
		if holds(g, "Quake") {
			continue
		}
		play(t, g, card(t, g, "Plan"))
		drewIt := holds(g, "Quake")
		play(t, g, endTurn)
		switch m := secondTurn(t, g); {
		case !drewIt && m == nil:
			unlucky++
		case drewIt && m != nil && m.Midway && m.Better.Moves[0].Name == "Quake":
			lucky++
		default:
			t.Errorf("seed %d: Quake drawn is %v, and the moment is %+v", seed, drewIt, m)
		}
	}
	if lucky == 0 || unlucky == 0 {
		t.Errorf("%d draws found the Quake, and %d did not", lucky, unlucky)
	}
}

func TestRunningForALiftIsNoMistake(t *testing.T) {
	const lane = `map.meadow.rows = """
3 . . . . . . L . . z . 1
. . . . . . . . . . . . z
R . . . @ . . . . C . . 2
. L . . . . . . . . . G .
. . r . 4 . . P . . . . V
"""`
	c := duel(t, `"quake"`, relentless, lane, `card.quake.effects = [{ do = "damage", amount = 500, to = "enemies" }]`)
	left := command.Command{Do: command.Step, Dir: def.Left}
	for _, idle := range []int{0, 1} {
		g := dive(t, c, "duel")
		play(t, g, command.Command{Do: command.Choose}, command.Command{Do: command.Confirm})
		play(t, g, slices.Repeat([]command.Command{endTurn}, idle)...)
		play(t, g, left, left, endTurn)
		if got := reviewOf(t, c, recording(g)).Mistakes; got != idle+1 {
			t.Errorf("after %d idle turns and a walk, there are %d mistakes", idle, got)
		}
		play(t, g, left, left, command.Command{Do: command.Lift})
		if got := reviewOf(t, c, recording(g)).Mistakes; got != idle {
			t.Errorf("after %d idle turns and a flight, there are %d mistakes", idle, got)
		}
	}
}

func TestARetryStartsExactlyThereAndCountsForNothing(t *testing.T) {
	g := besideTheShard(t, duel(t, strikes+`, "guard", "guard", "shove"`), "duel")
	before := g.View().Battle
	play(t, g, endTurn)
	after, player := g.View().Battle, game.NewPlayer()
	retry := secondTurn(t, g).Position.Retry(game.Setup{Player: player, Headless: true, Stored: true})
	for range 2 {
		if v := retry.View(); v.Run.Mode != view.ModeSandbox || v.Run.AtRisk != 0 || !reflect.DeepEqual(v.Battle, before) {
			t.Fatalf("it starts in %s, at %+v", v.Run.Mode, v.Battle)
		}
		if play(t, retry, endTurn); !reflect.DeepEqual(retry.View().Battle, after) {
			t.Fatal("the same move leads elsewhere")
		}
		for retry.Screen() == view.ScreenBattle {
			play(t, retry, bot.Hint(retry))
		}
		if r := retry.View().Result; r == nil || r.Mode != view.ModeSandbox || r.Ending != def.Cleared || r.Bank != 0 {
			t.Fatalf("the won fight leads to %s, with %+v", retry.Screen(), r)
		}
		play(t, retry, command.Command{Do: command.Dive})
	}
	if s := retry.Snapshot(); len(s.Tapes)+len(s.Pending) > 0 || !reflect.DeepEqual(player.View(g.Content()), game.NewPlayer().View(g.Content())) {
		t.Error("the retry has been recorded or counted")
	}
}

func TestADriftingRecordingIsReviewedAsFarAsItHolds(t *testing.T) {
	c := duel(t, strikes)
	g := besideTheShard(t, c, "duel")
	play(t, g, endTurn, endTurn, endTurn)
	log := recording(g)
	log[len(log)-2].View.Run.Health++
	if report := reviewOf(t, c, log); report.Turns != 2 || len(report.Moments) == 0 || !strings.Contains(report.Stopped, "from floor 1 on") {
		t.Errorf("it judged %d turns, and stopped as %q", report.Turns, report.Stopped)
	}
}

func TestAnAbsurdRecordingIsCutShort(t *testing.T) {
	c := duel(t, strikes)
	g := besideTheShard(t, c, "duel")
	log, strike := recording(g), card(t, g, "Strike")
	for range 15_000 {
		log = append(log, snapshot.Step{N: len(log), Command: strike}, snapshot.Step{N: len(log) + 1, Command: undo})
	}
	if report := reviewOf(t, c, log); !strings.Contains(report.Stopped, "too long") {
		t.Errorf("it stopped as %q", report.Stopped)
	}
}

func shipped(tb testing.TB) *def.Content {
	c, err := content.Shipped()
	must(tb, err)
	return c
}

func TestTheBestBotSeldomErrs(t *testing.T) {
	c, runs, clean := shipped(t), 5, 0
	if testing.Short() {
		t.Skip("it plays whole runs")
	}
	for seed := range runs {
		report := reviewOf(t, c, botRun(t, c, bot.Best, fmt.Sprint(seed)))
		if report.Stopped != "" || report.Turns == 0 {
			t.Fatalf("seed %d: it judged %d turns: %s", seed, report.Turns, report.Stopped)
		}
		if report.Mistakes == 0 {
			clean++
		}
	}
	if clean < runs-1 {
		t.Errorf("only %d of its %d runs have no mistake", clean, runs)
	}
}

func TestARandomPlayerAlwaysErrsAndTheBetterLinesAreTrue(t *testing.T) {
	c := shipped(t)
	for n := range 12 {
		seed := fmt.Sprint("hush-", n)
		report := reviewOf(t, c, botRun(t, c, bot.Random, seed))
		if len(report.Moments) == 0 || len(report.Moments) > 3 {
			t.Errorf("%s has %d moments", seed, len(report.Moments))
		}
		if text, err := json.Marshal(report); err != nil || strings.Contains(string(text), seed) {
			t.Errorf("the JSON holds the seed, or fails: %v", err)
		}
		for _, m := range report.Moments {
			for _, line := range []review.Line{m.Played, m.Better} {
				if damage := damageOf(t, m.Position.Retry(game.Setup{Headless: true}), line); damage != line.Damage {
					t.Errorf("%s, floor %d, turn %d: a line takes %d, not %d", seed, m.Floor, m.Turn, damage, line.Damage)
				}
			}
		}
	}
}

// damageOf plays a line in a real game, and returns the health that it loses.
func damageOf(t *testing.T, g *game.Game, line review.Line) (damage int) {
	for _, move := range line.Moves {
		events, err := g.Apply(move.Command)
		must(t, err)
		for _, e := range events {
			if e.Kind == event.Damaged && e.Unit == event.Diver {
				damage += e.Amount
			}
		}
	}
	return damage
}

func BenchmarkReview(b *testing.B) {
	c := shipped(b)
	log := botRun(b, c, bot.Best, "bench")
	for b.Loop() {
		reviewOf(b, c, log)
	}
}
