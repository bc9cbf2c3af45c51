package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// ConsoleHelp lists what the developer console understands.
func ConsoleHelp() []view.Term {
	return []view.Term{
		{Name: "gold N", Text: "Find Gold; at camp, bank it."},
		{Name: "gear ID", Text: "Find a piece of gear; at camp, stash it."},
		{Name: "heal [N]", Text: "In a run: gain health, or all of it."},
		{Name: "hurt N", Text: "Between battles: lose health, down to 1."},
		{Name: "health N", Text: "Between battles: gain maximum health."},
		{Name: "salve N", Text: "Between battles: gain salves."},
		{Name: "card ID", Text: "In a run: add a card to the deck."},
		{Name: "part ID", Text: "In a run: gain a part."},
		{Name: "relic ID", Text: "Between battles: gain a relic."},
		{Name: "buff ID", Text: "Between battles: gain a buff or debuff."},
		{Name: "die", Text: "In a run: end it as a death."},
		{Name: "skill ID", Text: "At camp: gain a skill's next level."},
		{Name: "start FLOOR [LEVEL]", Text: "At camp: dive from any combat or boss floor of any level."},
		{Name: "checkpoint FLOOR [LEVEL]", Text: "At camp: move a checkpoint down."},
		{Name: "clear [LEVEL]", Text: "At camp: clear a level."},
		{Name: "seed TEXT", Text: "Set the next run's seed."},
		{Name: "unlock ID", Text: "Unlock an achievement."},
		{Name: "relock ID", Text: "Lock an achievement again."},
		{Name: "help", Text: "List these."},
	}
}

// Console carries out a developer's line through the same use cases as play.
// A run that it touches sets no best time. Its error is a [command.Refusal].
func (g *Game) Console(line string) (reply string, events []event.Event, err error) {
	words := strings.Fields(line)
	switch {
	case g.fork:
		return "", nil, errNotNow
	case len(words) == 0 || words[0] == "help":
		for _, t := range ConsoleHelp() {
			reply += fmt.Sprintf("%-25s %s\n", t.Name, t.Text)
		}
		return strings.TrimSpace(reply), nil, nil
	}
	usage := ConsoleUsage(words[0]).Name
	switch most := len(strings.Fields(usage)); {
	case usage == "":
		return "", nil, badText("The console has no command %.20q: try help", words[0])
	case len(words) > most || len(words) < most-strings.Count(usage, "["):
		return "", nil, badText("Write: %s", usage)
	}
	if err := g.console(words); err != nil {
		return "", nil, err
	}
	return "Done.", g.Drain(), nil
}

// ConsoleUsage returns the help of a verb, which is blank if the console has no such command.
func ConsoleUsage(verb string) view.Term {
	for _, t := range ConsoleHelp() {
		if name, _, _ := strings.Cut(t.Name, " "); name == verb {
			return t
		}
	}
	return view.Term{}
}

func badText(format string, args ...any) command.Refusal {
	return command.Refusal{Reason: command.BadText, What: fmt.Sprintf(format, args...)}
}

func (g *Game) console(words []string) error {
	switch verb := words[0]; {
	case verb == "seed":
		return g.SetSeed(words[1])
	case verb == "unlock" || verb == "relock":
		return g.setLock(verb == "relock", words[1])
	case verb == "die":
		return g.HandlePlayerDeath()
	case g.slot.InRun:
		return g.grant(words)
	case g.run != nil:
		return errNotNow
	case verb == "start":
		return g.startAt(words)
	default:
		return g.receive(words)
	}
}

func (g *Game) setLock(locked bool, id string) error {
	a, no := lookUp("achievement", g.setup.Content.Achievements, id)
	switch {
	case no.Refused():
		return no
	case locked:
		g.setup.Player.edit(func(p *progress.Profile) { p.Relock(a) })
	case !g.standing().Unlocked(a):
		mods := g.setup.Content.Mods
		g.setup.Player.edit(func(p *progress.Profile) { p.Under(mods).Unlock(a.ID) })
		g.announceUnlock(a)
	}
	return nil
}

// grant gives the diver something, as an event would.
func (g *Game) grant(words []string) error {
	script, no := grantOf(g.setup.Content, words)
	if no.Refused() {
		return no
	}
	if err := g.passHolds(); err != nil || !g.slot.InRun {
		return err
	}
	before, from := g.moment(), len(g.log.Events)
	if no := g.run.Grant(script, g.events()); no.Refused() {
		return no
	}
	g.slot.Assisted = true
	g.after(new(command.Command), strings.Join(words, " "), before, from)
	return nil
}

// mostGranted bounds a number typed at the console.
const mostGranted = 999_999

// grantOf returns the script that a console line stands for in a run.
func grantOf(c *def.Content, words []string) (def.Script, command.Refusal) {
	if len(words) == 0 {
		return nil, noSuch("console command")
	}
	var e def.Effect
	var no command.Refusal
	arg := strconv.Itoa(mostGranted)
	if len(words) > 1 {
		arg = words[1]
	}
	counted := map[string]def.Verb{"gold": def.DoGold, "heal": def.DoHeal, "hurt": def.DoDamage, "health": def.DoMaxHealth, "salve": def.DoSalve}
	switch verb, ok := counted[words[0]]; {
	case ok:
		e.Do = verb
		e.Amount, no = number(arg)
	case words[0] == "card":
		e.Do = def.DoAddCard
		e.Card, no = lookUp("card", c.Cards, arg)
	case words[0] == "part":
		e.Do = def.DoPart
		e.Part, no = lookUp("part", c.Parts, arg)
	case words[0] == "gear":
		e.Do = def.DoGear
		e.Gear, no = lookUp("gear", c.Gear, arg)
	case words[0] == "relic":
		e.Do = def.DoRelic
		e.Relic, no = lookUp("relic", c.Relics, arg)
	case words[0] == "buff":
		e.Do = def.DoBuff
		e.Buff, no = lookUp("buff", c.Buffs, arg)
	default:
		no = command.Refusal{Reason: command.Unmet, What: "at camp"}
	}
	return def.Script{e}, no
}

// startAt dives as if the level were open and its checkpoint on that floor.
func (g *Game) startAt(words []string) error {
	level, floor, no := g.place(words[1], words[2:])
	if no.Refused() {
		return no
	}
	plan := state.Plan{Level: level, Diver: g.setup.Content.Campaign.Diver}
	g.bring(&plan)
	plan.Seed, plan.Floor, plan.Checkpoint = g.slot.Seed, floor, max(floor, g.slot.Checkpoint(level))
	return g.begin(plan, true)
}

// receive gives the playthrough something, by settling an Attempt that found it.
func (g *Game) receive(words []string) error {
	attempt, no := g.attemptFor(words)
	if no.Refused() {
		return no
	}
	return g.slot.Receive(attempt, g.campaign, g.events()).Err()
}

func (g *Game) attemptFor(words []string) (a progress.Attempt, no command.Refusal) {
	c, level := g.setup.Content, g.campaign[0]
	exit := progress.Exit{Ending: def.Extracted, Bonus: 100}
	switch words[0] {
	case "checkpoint":
		level, exit.Floor, no = g.place(words[1], words[2:])
	case "clear":
		exit.Ending = def.Cleared
		level, exit.Floor, no = g.place("1", words[1:])
	}
	a = progress.Begin(level, 0, 0)
	switch words[0] {
	case "checkpoint", "clear":
	case "gold":
		var n int
		n, no = number(words[1])
		a.FindGold(n)
	case "gear":
		var gear *def.Gear
		if gear, no = lookUp("gear", c.Gear, words[1]); !no.Refused() {
			a.Take(progress.Find{Gear: gear})
		}
	case "skill":
		var skill *def.Skill
		if skill, no = lookUp("skill", c.Skills, words[1]); !no.Refused() {
			no = a.BuySkill(g.slot.Skills.Next(skill), 0)
		}
	default:
		no = command.Refusal{Reason: command.Unmet, What: "in a run"}
	}
	_ = a.End(exit) // it has only just begun
	return a, no
}

// place reads a floor and, if one is named, a level of the campaign.
func (g *Game) place(floorWord string, levelWord []string) (level *def.Level, floor int, no command.Refusal) {
	level = g.campaign.Next(&g.slot.Progress)
	if len(levelWord) > 0 {
		if level = g.setup.Content.Levels.Find(def.ID(levelWord[0])); !slices.Contains(g.campaign, level) {
			return nil, 0, noSuch(fmt.Sprintf("level as %.40q", levelWord[0]))
		}
	}
	floors := len(g.setup.Content.Track(level))
	if floor, no = number(floorWord); !no.Refused() && floor > floors {
		no = badText("%s has %d floors", level.Name, floors)
	}
	return level, floor, no
}

func number(word string) (int, command.Refusal) {
	if n, err := strconv.Atoi(word); err == nil && n >= 1 && n <= mostGranted {
		return n, command.Refusal{}
	}
	return 0, badText("%.20q is not a number from 1 to %d", word, mostGranted)
}

func lookUp[T any](kind string, table def.Table[T], id string) (*T, command.Refusal) {
	if found := table.Find(def.ID(id)); found != nil {
		return found, command.Refusal{}
	}
	return nil, noSuch(fmt.Sprintf("%s as %.40q", kind, id))
}
