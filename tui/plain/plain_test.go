package plain_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"unicode"

	"lodefall/content"
	"lodefall/content/contenttest"
	"lodefall/game"
	"lodefall/game/def"
	"lodefall/game/view"
	"lodefall/host"
	"lodefall/saves"
	"lodefall/tui/internal/present"
	"lodefall/tui/plain"
)

// player hears the game, and answers whenever it waits for a line.
type player struct {
	all, heard strings.Builder
	answer     func(heard string) (line string, more bool)
}

func (p *player) Write(text []byte) (int, error) {
	p.all.Write(text)
	return p.heard.Write(text)
}

func (p *player) Read(into []byte) (int, error) {
	line, more := p.answer(p.heard.String())
	if p.heard.Reset(); !more {
		return 0, io.EOF
	}
	fmt.Fprintln(&p.all, ">", line)
	return copy(into, line+"\n"), nil
}

// converse plays, checks that all that was said can be read aloud, and returns it.
func converse(t *testing.T, h *host.Host, answer func(string) (string, bool)) string {
	t.Helper()
	p := &player{answer: answer}
	must(t, plain.Run(h, p, p))
	for line := range strings.Lines(p.all.String()) {
		if !strings.HasPrefix(line, "> ") && strings.ContainsFunc(line, unspeakable) || strings.Contains(line, "%!") {
			t.Fatalf("this cannot be read aloud: %q", line)
		}
	}
	return p.all.String()
}

func unspeakable(r rune) bool {
	return r != '\n' && unicode.IsControl(r) || r > unicode.MaxASCII && unicode.IsSymbol(r) || r == '{'
}

// script types each line in turn. One that begins with "hear " must instead have been said since the last was typed.
func script(t *testing.T, h *host.Host, lines ...string) {
	t.Helper()
	said := converse(t, h, func(heard string) (string, bool) {
		for ; len(lines) > 0 && strings.HasPrefix(lines[0], "hear "); lines = lines[1:] {
			if want := strings.TrimPrefix(lines[0], "hear "); !strings.Contains(heard, want) {
				t.Errorf("%q was not said in:\n%s", want, heard)
				return "", false
			}
		}
		if len(lines) == 0 {
			return "", false
		}
		line := lines[0]
		lines = lines[1:]
		return line, true
	})
	if t.Failed() || len(lines) > 0 {
		t.Fatalf("%q is left of the script, after:\n%s", lines, said)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func easy(t *testing.T, patches ...string) *def.Content {
	patch, err := os.ReadFile(contenttest.Path("mods/easy/diver.toml"))
	must(t, err)
	return contenttest.Rules(t, append(patches, string(patch))...)
}

func newHost(t *testing.T, opts host.Options) *host.Host {
	opts.Headless, opts.Seed = true, "lode"
	h := host.New(opts)
	t.Cleanup(func() { must(t, h.Close()) })
	return h
}

func hostOf(t *testing.T, c *def.Content) *host.Host {
	return newHost(t, host.Options{Library: host.LibraryOf(c)})
}

// routine answers the last of these phrases that it has heard.
func routine(answers map[string]string, until string) func(string) (string, bool) {
	asked := 0
	return func(heard string) (line string, more bool) {
		latest := -1
		for phrase, answer := range answers {
			if at := strings.LastIndex(heard, phrase); at > latest {
				latest, line = at, answer
			}
		}
		asked++
		return line, asked < 1000 && !strings.Contains(heard, until)
	}
}

func downward() map[string]string {
	return map[string]string{
		"0 Quit.": "new", "1 Dive": "dive", "Which kit?": "1", "Choose Your Path": "2", "Cannot Be Undone": "confirm",
		"Your move.": "end", "Choose one.": "1", "Take a card.": "1", "Where to?": "portal", "portal?": "yes", "Go on?": "yes",
		"Take one boon for this run.": "1", "Assemble your towers.": "ready", "7 Leave": "leave", "What do you do?": "1", "1 Go on": "go",
		"which card?": "skip", "go deeper?": "portal",
	}
}

func TestAWholeRunIsWonByListening(t *testing.T) {
	h := hostOf(t, easy(t))
	said := converse(t, h, routine(downward(), "What now?"))
	r := h.View().Result
	if r == nil || r.Ending != def.Cleared {
		t.Fatalf("the run is not won:\n%s", said)
	}
	for _, want := range []string{"floor 10 of 10", "Victory,", present.Thousands(r.Bank) + " Gold banked.", "Seed: lode."} {
		if !strings.Contains(said, want) {
			t.Errorf("%q was not said", want)
		}
	}
	script(t, h, "return", "hear Camp", "0", "records history", "hear Victory on floor 10", "1", "hear The floor is won", "0",
		"records best", "hear Seed: lode", "compendium enemies 1", "hear health", "continue", "dive", "hear Replay, banks nothing")
}

func TestALiftBanksWhatItSaid(t *testing.T) {
	h, answers := hostOf(t, easy(t)), downward()
	answers["Where to?"], answers["Take the lift?"] = "lift", "yes"
	said := converse(t, h, routine(answers, "What now?"))
	r := h.View().Result
	if r == nil || r.Ending != def.Extracted || r.Bank == 0 || !strings.Contains(said, fmt.Sprintf("Bank %d Gold for good", r.Bank)) {
		t.Fatalf("the result is %+v, after:\n%s", r, said)
	}
}

func TestAFatalTurnAsksAgainHoweverMuchIsTypedAhead(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, "diver.diver.health = 5"))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "hear YOU DIE", "end 1 1", "hear End it anyway?", "no", "end", "yes", "hear Defeat", "hear Cause: Imp", "return", "hear Title.")
}

// duel is a fight in a corridor, whose every figure is its own.
const duel = `
	diver.diver.health = 30
	card.jab = { type = "attack", cost = 1, target = "enemy", range = 1, effects = [{ do = "damage", amount = 4 }] }
	enemy.imp = { health = 6, speed = 2, threat = "imps", glyph = "i", letter = "i", moves = [{ name = "nip", kind = "melee", damage = 3 }] }
	map.hall = { ground = "a hall", rows = "R . . . . . P\n2 . . @ . . 1\n. . . # . . ." }
	encounter.duel = { map = "hall", deck = ["jab", "jab", "jab", "jab", "jab"], waves = [{ enemies = ["imp", "imp"], gates = [1, 2] }] }`

func TestTheBoardIsToldFromWhereTheDiverStands(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h,
		"hear Imp A, 3 right, 6 health. Intent: nip 3, hits you for 3.", "hear Imp B, 3 left", "hear Hand: 5 Jab.", "hear If the turn ends now: you take 6.",
		"look ground", "hear Up: 1 clear, then the edge. Right: 2 clear, then Imp A. Down: Wall.",
		"d", "hear Something is in the way",
		"jab", "hear Needs a target",
		"move", "hear Then you take 3.",
		"r r", "hear Enemies: Imp A 1 right, Imp B 5 left.", "hear If the turn ends now: you take 3.",
		"jab", "hear Imp A takes 4 from Jab.", "hear 2 energy",
		"undo", "hear 3 energy",
		"card 1 1 jab", "hear Jab destroys Imp A.", "hear you are safe",
		"end", "hear Turn 2.", "hear Imp B, 3 left",
	)
}

func TestANamedTargetIsHitOrRefused(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h,
		"r r", "hear Imp A 1 right, Imp B 5 left.",
		"jab imp b", "hear Imp B is not among the targets",
		"jab imp a", "hear Imp A takes 4 from Jab.", "hear 2 energy", "hear Your move.",
		"jab imp end", "hear Jab destroys Imp A.", "hear Turn 2.",
		"l l", "hear Imp B 1 left",
		"jab imp a", "hear Imp A is not among the targets",
		"jab e", "hear Imp B takes 4 from Jab.", "hear Turn 3.",
	)
}

func TestOddAnswersChangeNothing(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t))
	must(t, h.Create("Ada", false))
	script(t, h,
		"99", "hear picks no one choice", "-1", "\x1b[2J dive", "hear picks no one choice", "s", "hear picks no one choice",
		"3", "hear The stash is empty", "", "hear 1 Dive", "?", "hear Every move is saved", "\ufeff DIVE. \r", "hear Choose Your Path",
	)
	before, said := h.View(), new(strings.Builder)
	must(t, plain.Run(h, strings.NewReader(strings.Repeat("1 ", 1<<20)+"\nquit\n1\n"), said))
	if !reflect.DeepEqual(h.View(), before) || !strings.Contains(said.String(), "at most 4 KiB") {
		t.Errorf("a huge line, or one after quit, was played:\n%s", said)
	}
}

func TestSlotsAreManagedAndMended(t *testing.T) {
	const name = "Zoë's run: 2/3?"
	dir := t.TempDir()
	h, export := newHost(t, host.Options{Dir: dir, Library: host.LibraryOf(contenttest.Rules(t))}), filepath.Join(dir, "out.json")
	script(t, h,
		"slots ironclad", "ada", "hear Ironclad with 3", "dive", "0 give", "hear one of your 3 lives", "no", "0 leave",
		"slots", "hear floor 1, played just now", "1 rename", name, "slots 1 export", export, "slots", "hear 1 "+name, "1 delete", "yes",
		"slots import", export, "hear Imported as "+name, "slots 1 rename", "ada", "continue", "hear Choose Your Path", "0 leave",
	)
	must(t, os.WriteFile(filepath.Join(dir, "playthrough_ada.json"), []byte(`{"vers`), 0o600))
	script(t, h, "continue", "hear playthrough_ada.json is damaged", "yes", "hear Choose Your Path")
}

// fullDisk fails every write while it is full.
type fullDisk struct {
	saves.Memory
	full atomic.Bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full.Load() {
		return errors.New("no space left")
	}
	return d.Memory.Write(name, data)
}

func TestAFailedSaveIsToldOnce(t *testing.T) {
	disk := new(fullDisk)
	disk.full.Store(true)
	h := newHost(t, host.Options{Files: disk, Library: host.LibraryOf(contenttest.Rules(t))})
	lines := []string{"new", "dive", "1", "1"}
	said := converse(t, h, func(string) (line string, more bool) {
		if disk.full.Store(len(lines) > 1); len(lines) == 0 {
			return "", false
		}
		line, lines = lines[0], lines[1:]
		return line, true
	})
	if strings.Count(said, "no space left") != 1 || !strings.Contains(said, "saved again") {
		t.Error(said)
	}
}

func TestTheTutorialNamesNoKeys(t *testing.T) {
	c, err := content.Shipped()
	must(t, err)
	for _, lesson := range c.Campaign.Tutorial {
		for _, prompt := range lesson.Prompts {
			one, stage := *c, *lesson
			stage.Prompts, one.Campaign.Tutorial = []def.Prompt{prompt}, []*def.Lesson{&stage}
			said := converse(t, hostOf(t, &one), routine(map[string]string{"0 Quit.": "tutorial"}, "Lesson:"))
			if !strings.Contains(said, "Lesson:") || strings.Contains(strings.ToLower(said), "press ") || strings.Contains(said, "@") {
				t.Errorf("%q is told as:\n%s", prompt.Text, said)
			}
		}
	}
}

// Answers at random, on the shipped content, meet every question of a run without a fault.
func TestRandomAnswers(t *testing.T) {
	answers := 4000
	if testing.Short() {
		answers = 600
	}
	h := newHost(t, host.Options{Library: host.NewLibrary(contenttest.Path("mods/easy"))})
	dice, seen, onward := rand.New(rand.NewPCG(1, 1)), map[view.Screen]bool{}, downward()
	must(t, h.Create("Ada", false))
	said := converse(t, h, func(heard string) (string, bool) {
		seen[h.Screen()] = true
		answers--
		line, _ := routine(onward, "")(heard)
		switch {
		case strings.Contains(heard, "An empty line goes back"), strings.Contains(heard, "Give up?"), strings.Contains(heard, "Take the lift?"):
			line = "2" // and no file is named
			if strings.Contains(heard, "path") {
				line = ""
			}
		case strings.Contains(heard, "0 Quit."):
			line = []string{"1", "1", "1", "6", "7", "8", "9"}[dice.IntN(7)]
		case line == "" || dice.IntN(3) > 0:
			line = fmt.Sprint(1 + dice.IntN(1+dice.IntN(9)))
			if dice.IntN(12) == 0 && h.Playing() {
				line = []string{"0", "more", ""}[dice.IntN(3)]
			}
		}
		return line, answers > 0
	})
	if strings.Contains(said, "The game was at fault") {
		t.Error("an internal error ended a run")
	}
	for _, screen := range []view.Screen{view.ScreenReward, view.ScreenBoon, view.ScreenAssembly, view.ScreenShop, view.ScreenEvent, view.ScreenExit} {
		if !seen[screen] && !testing.Short() {
			t.Errorf("random answers never came to %s", screen)
		}
	}
}

func TestANameOfSeveralWordsPicksItsOwnChoice(t *testing.T) {
	const cards = `
		card.long_hook = { type = "attack", cost = 1, target = "enemy", range = 9, effects = [{ do = "damage", amount = 1 }] }
		card.long_shot = { type = "attack", cost = 0, target = "enemy", range = 9, effects = [{ do = "damage", amount = 2 }] }
		card.jabber = { type = "skill", cost = 0, effects = [{ do = "armour", amount = 1 }] }
		encounter.duel.deck = ["long_hook", "long_hook", "long_shot", "jab", "jabber"]`
	h := hostOf(t, contenttest.Rules(t, duel, cards))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h,
		"long", "hear picks no one choice",
		"jab", "hear Needs a target",
		"long shot imp b", "hear Imp B takes 2 from Long Shot.",
		"card long hook imp a", "hear Imp A takes 1 from Long Hook.", "undo",
		"long hook 1", "hear takes 1 from Long Hook.", "undo",
		"move tile 1 up", "look ground", "hear row 1 of 3",
		"end turn look turn", "hear Turn 2.",
	)
}

func TestATowerThatWasUndoneLeavesNoName(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	designs := h.View().Battle.Designs
	first, second := designs[0].Parts[def.Muzzle].Name, designs[1].Parts[def.Muzzle].Name
	script(t, h, "build 1 1", "hear You build "+first+" C.", "undo", "build 2 1", "hear You build "+second+" C.")
}

func TestAnOptionThatDoesNothingSaysSo(t *testing.T) {
	h, answers := hostOf(t, easy(t, `event.shrine.options = [{ label = "Wait" }, { label = "Go" }]`,
		`event.peddler.options = [{ label = "Wait" }, { label = "Go" }]`)), downward()
	if said := converse(t, h, routine(answers, "1 Go on")); !strings.Contains(said, "Nothing comes of it.") {
		t.Error(said)
	}
}

func TestAFatalStepAsksFirstAndAHeldKeyDecidesNothing(t *testing.T) {
	h := hostOf(t, contenttest.Rules(t, duel, `diver.diver.health = 3
		map.thorny = { ground = "thorns", rows = "R . . . . 2 .\n^ @ . . . 1 P" }
		encounter.duel.map = "thorny"`))
	must(t, h.Sandbox(game.Trial{Encounter: "duel"}))
	script(t, h, "eeeeee", "hear picks no one choice", "l 1 1", "hear Going There Would Kill You. You have 3 health", "", "", "", "hear Go anyway?",
		"no", "l", "yes", "hear Defeat", "hear Cause: Bramble")
}
