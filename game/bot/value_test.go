package bot_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/bot"
	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/view"
)

func TestNoBotReadsAnEffect(t *testing.T) {
	word := regexp.MustCompile(`^(Do|Count|On|Stat|Is|To)[A-Z]|^(Verb|Count|Trigger|Stat|Test|Who|Effect|Script)$`)
	files := 0
	for _, pattern := range []string{"*.go", "*/*.go"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files++
			for node := range ast.Preorder(file) {
				if s, ok := node.(*ast.SelectorExpr); ok && word.MatchString(s.Sel.Name) {
					if pkg, ok := s.X.(*ast.Ident); ok && pkg.Name == "def" {
						t.Errorf("%s names def.%s", name, s.Sel.Name)
					}
				}
			}
		}
	}
	if files == 0 {
		t.Error("no file was read")
	}
}

// playTo has a bot play until a screen comes up.
func playTo(t *testing.T, g *game.Game, player *bot.Bot, screen view.Screen) {
	t.Helper()
	for g.Screen() != screen {
		if err := g.Advance(player.Choose(g)); err != nil || g.Screen() == view.ScreenResult {
			t.Fatalf("it never came to the %s: %v", screen, err)
		}
	}
}

func TestItValuesAndSpendsWhatOnlyAModHas(t *testing.T) {
	c := contenttest.Rules(t, sturdy, `
[resource.mana]
pays = ["cards"]
refill = "keep"
most = 12
[diver.diver]
resources = ["mana"]
[card.banish]
cost = 2
target = "enemy"
effects = [{ do = "destroy" }]
[card.dud]
cost = 2
effects = [{ do = "say", text = "Boo." }]`)
	for _, e := range c.Encounters {
		e.Rewards = []*def.Pool{{Cards: []*def.Card{c.Cards["dud"], c.Cards["banish"]}}}
	}
	g, player := begin(t, c, "mana"), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
	playTo(t, g, player, view.ScreenReward)
	if cmd := player.Choose(g); cmd.Do != command.Choose || g.View().Reward.Cards[cmd.Index].ID != "banish" {
		t.Fatalf("it picks %+v", cmd)
	}
	var at view.Glance
	banished := 0
	result := playRun(t, g, player.Choose, func(cmd command.Command) {
		if g.Glance(&at); cmd.Do == command.Play && at.Hand[cmd.Index].ID == "banish" && at.Resources[0].Resource.ID == "mana" {
			banished++
		}
	})
	if banished < 3 || result.Ending != def.Cleared {
		t.Errorf("it paid mana for the card %d times, and the run ended as %s", banished, result.Ending)
	}
}

func TestEachBranchOfAnEventCountsByItsOdds(t *testing.T) {
	for gamble, want := range map[string]int{
		`amount = 90, then = [{ do = "gold", amount = 400 }]`:                                                                                 1,
		`amount = 10, then = [{ do = "gold", amount = 400 }]`:                                                                                 0,
		`amount = 50, then = [{ do = "chance", amount = 40, then = [{ do = "gold", amount = 400 }] }]`:                                        0,
		`amount = 50, then = [{ do = "say", text = "No." }], else = [{ do = "chance", amount = 60, then = [{ do = "gold", amount = 400 }] }]`: 1,
		`amount = 90, then = [{ do = "valuable", rarity = "red" }]`:                                                                           1,
		`amount = 50, then = [{ do = "gold", amount = 400 }], else = [{ do = "max_health", amount = -90 }]`:                                   0,
	} {
		c := contenttest.Rules(t, sturdy, `
[floor.four]
type = "event"
shops = []
events = ["wager", "wager_too"]
[event.wager_too]
hint = "dice"
scene = "More dice."
options = [{ label = "Go" }, { label = "Leave" }]
[event.wager]
hint = "dice"
scene = "Dice."
options = [{ label = "Take it", effects = [{ do = "gold", amount = 100 }] }, { label = "Roll", effects = [{ do = "chance", `+gamble+` }] }]`)
		c.Events["wager_too"].Options = c.Events["wager"].Options
		g, player := begin(t, c, "odds"), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "")
		playTo(t, g, player, view.ScreenEvent)
		if got := player.Choose(g); got.Index != want {
			t.Errorf("beside a sure 100 Gold and a chance of %s, it takes option %d", gamble, got.Index)
		}
	}
}

func entry(t *testing.T, a *bot.Appraiser, name string) *bot.Entry {
	t.Helper()
	i := slices.IndexFunc(a.Entries(), func(e *bot.Entry) bool { return e.Name == name })
	if i < 0 {
		t.Fatalf("there is no entry %s", name)
	}
	return a.Entries()[i]
}

func TestProbesTellGoodFromBad(t *testing.T) {
	a := bot.Shipped().Appraiser(contenttest.Rules(t, `
[floor]
five.health = 300
seven.health = 300
nine.health = 300
[buff]
blessed = { stats.tower_damage = 9 }
cursed = { harmful = true, hooks = [{ on = "turn_end", effects = [{ do = "damage", amount = 12, to = "self" }] }] }
[terrain.mine]
symbol = "m"
glyph = "m"
trap = true
hazard = 20`))
	for name, sign := range map[string]float64{
		"card.quake": 1, "card.quake+": 1, "buff.blessed": 1, "buff.cursed": -1, "rarity.muzzle": 1,
		"status.burn.enemy.3": 1, "status.burn.diver.3": -1, "status.might.diver.3": 1, "terrain.mine": 1,
	} {
		if got := a.Probe(entry(t, a, name)); got*sign <= 0 {
			t.Errorf("the probe of %s gives %v", name, got)
		}
	}
	if got := a.Probe(entry(t, a, "card.rubble")); got > 0.1 {
		t.Errorf("a card that cannot be played gains %v", got)
	}
}

func TestAChangedEntryMovesFromWhatWasLearnt(t *testing.T) {
	const learnt = 7
	w, a := bot.Shipped().Clone(), bot.Shipped().Appraiser(contenttest.Rules(t))
	for _, e := range []*bot.Entry{entry(t, a, "card.dart"), entry(t, a, "card.ignite")} {
		w.Values[e.Name] = bot.Value{Health: learnt, Probe: a.Probe(e), Fingerprint: e.Fingerprint()}
	}
	value := func(name, mod string) float64 {
		a := w.Appraiser(contenttest.Rules(t, mod))
		return a.Value(entry(t, a, name))
	}
	if got := value("card.dart", "[card.dart]\nname = 'Needle'\ntext = 'Sharp.'"); got != learnt {
		t.Errorf("with another name it is worth %v", got)
	}
	if got := value("card.dart", "[card.dart]\neffects = [{ do = 'damage', amount = 40 }]"); got <= learnt {
		t.Errorf("with ten times the damage it is worth %v", got)
	}
	if got := value("card.ignite", "[status.burn]\nhooks = []\nstats.damage = 1"); got >= learnt {
		t.Errorf("with a status that helps the enemy it is worth %v", got)
	}
}

func TestValuesDoNotDependOnWhoAsksFirst(t *testing.T) {
	c := contenttest.Rules(t)
	inOrder, atOnce := bot.Shipped().Clone().Appraiser(c), bot.Shipped().Clone().Appraiser(c)
	var all sync.WaitGroup
	for _, e := range slices.Backward(atOnce.Entries()) {
		all.Go(func() { atOnce.Value(e) })
	}
	all.Wait()
	for i, e := range inOrder.Entries() {
		if want, got := inOrder.Value(e), atOnce.Value(atOnce.Entries()[i]); got != want {
			t.Errorf("%s is worth %v, or %v", e.Name, want, got)
		}
	}
}

func TestItFightsEnemiesOfAnySize(t *testing.T) {
	c := contenttest.Rules(t, sturdy)
	for _, e := range c.Enemies {
		if e.Boss {
			e.Size = 2
		}
	}
	if result := playRun(t, begin(t, c, "large"), bot.New(bot.Best, bot.Handicap{AlwaysDescend: true}, "").Choose, nil); result.Ending != def.Cleared {
		t.Errorf("the run ended as %s on floor %d", result.Ending, result.Floor)
	}
}

func TestAResourceThatPaysForNothingIsValuedByWhatItDoes(t *testing.T) {
	a := bot.Shipped().Appraiser(contenttest.Rules(t, `
[resource.heat]
refill = "keep"
most = 6
[diver.diver]
resources = ["heat"]
hooks = [
  { on = "turn_end", effects = [{ do = "damage", plus = 1, per = "resource", resource = "heat", to = "enemies" }] },
  { on = "turn_end", if = { is = "at_least", count = "resource", resource = "heat", amount = 6 }, effects = [{ do = "damage", amount = 30, to = "self" }] },
]`))
	if warm, full := a.Value(entry(t, a, "resource.heat.4")), a.Value(entry(t, a, "resource.heat.6")); warm <= 0 || full >= 0 {
		t.Errorf("some Heat gains %v, and too much %v", warm, full)
	}
}

func TestItCallsAnAllyThatCannotFightYet(t *testing.T) {
	g := quarry(t, "PR..........1\n.............\n@............\n.............\nLL..........2\n", `
[enemy.hound]
ally = true
health = 8
speed = 1
glyph = "d"
moves = [{ name = "bite", damage = 6 }]
[card.whistle]
cost = 3
effects = [{ do = "summon", enemy = "hound", amount = 1 }]
[kit.surveyor]
deck = ["whistle"]`)
	at := playTurns(t, g, bot.New(bot.Best, bot.Handicap{NoTowers: true}, ""), 1)
	if !slices.ContainsFunc(at.Units, func(u view.Mark) bool { return u.Role == view.RoleAlly }) {
		t.Errorf("there is no ally among %+v", at.Units)
	}
}
