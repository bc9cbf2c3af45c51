package present

import (
	"fmt"
	"slices"
	"strings"

	"lodefall/game/def"
	"lodefall/game/view"
)

// ExplainTile names everything on a tile, and says what it is.
func ExplainTile(b *view.Battle, at def.Pos) []view.Term {
	var list []view.Term
	add := func(name, text string) { list = append(list, view.Term{Name: name, Text: text}) }
	u := b.UnitAt(at)
	if u != nil {
		add(u.Name, explainUnit(b, u))
		list = append(list, u.Statuses...)
	}
	list = append(list, explainLode(b.Lode, at)...)
	for _, exit := range b.Exits {
		if exit.At == at {
			list = append(list, ExplainExit(b, exit))
		}
	}
	for _, gate := range b.Gates {
		if gate.At == at && len(gate.Coming) > 0 {
			add("Gate", "When this turn ends: "+CountNames(gate.Coming)+".")
		} else if gate.At == at && len(gate.Waiting) > 0 {
			add("Gate", "As soon as there is room: "+CountNames(gate.Waiting)+".")
		} else if gate.At == at {
			add("Gate", "Enemies enter here, announced a turn ahead.")
		}
	}
	for _, loot := range b.Loot {
		if loot.At == at {
			add(Capitalize(loot.Name), explainLoot(loot))
		}
	}
	if t := b.TerrainAt(at); t != nil {
		if list = append(list, t.Term); t.Turns > 0 {
			list[len(list)-1].Text = Sentences(t.Text, "gone in "+Count(t.Turns, "turn"))
		}
	}
	for _, enemy := range b.Units {
		if enemy.Intent != nil && slices.Contains(enemy.Intent.Tiles, at) {
			add("Threatened", fmt.Sprintf("%s has locked this tile (%s), and hits whatever stands here.", enemy.Name, AttackWithSpeed(enemy.Intent)))
		}
		if u == nil && slices.Contains(enemy.Aura, at) {
			add("Near "+enemy.Name, enemy.Text)
		}
	}
	if sleeper := b.Wakes(at); sleeper != nil && u == nil {
		add("Too close", "Coming here wakes the sleeping "+sleeper.Name+".")
	}
	return list
}

// ExplainCard says what a card costs and does, and then what its words mean.
func ExplainCard(card view.Card) []view.Term {
	return append([]view.Term{{Name: card.Name, Text: Sentences(card.Price(), CardText(card))}}, card.Terms...)
}

func explainUnit(b *view.Battle, u *view.Unit) string {
	health := fmt.Sprintf("%d/%d health", u.Health, u.MaxHealth)
	if u.Armour > 0 {
		health += fmt.Sprintf(", %d armour", u.Armour)
	}
	parts := []string{health, Traits(b, u, func(u *view.Unit) string { return u.Name }), explainRole(b, u)}
	if u.Intent != nil {
		parts = append(parts, "Intent: "+AttackWithSpeed(u.Intent), u.Intent.Text)
	}
	parts = append(parts, u.Text, strings.Join(IncomingHits(b, u), ", "))
	switch f := b.Fate(u.ID); {
	case f.Dies:
		parts = append(parts, "Ending the turn now is the end of it")
	case f.Pinned || u.Pinned:
		parts = append(parts, "Pinned: it cannot move this round, but can still attack")
	}
	return Sentences(parts...)
}

func explainRole(b *view.Battle, u *view.Unit) string {
	switch {
	case u.Role == view.RoleDiver:
		return "Enemies face you: a tower on their far side crits and pins them"
	case u.Tower != nil:
		text := fmt.Sprintf("Level %d, %d damage", u.Tower.Level, u.Tower.Damage)
		if u.Tower.Design < len(b.Designs) {
			text += " to " + b.Designs[u.Tower.Design].Aim
		}
		if b.Calm {
			text += ". Walk into it, and you swap places"
		}
		return text
	case u.Role == view.RoleBoss:
		return fmt.Sprintf("Life %d of %d; never pinned", u.Cycle, u.Cycles)
	case u.Role == view.RoleRival:
		return "A rival. Killed, it drops what it took"
	case u.Asleep:
		return fmt.Sprintf("Asleep: it wakes if hurt or if you come within %d. You need not kill it", b.WakeRange)
	}
	return ""
}

// ExplainExit says what an exit is, and when it can be taken.
func ExplainExit(b *view.Battle, exit view.Exit) view.Term {
	const banks = " It ends the run, and banks whatever is at risk."
	term := view.Term{Name: ExitName(exit), Text: Capitalize(ExitState(exit)) + "." + banks}
	switch {
	case exit.Kind == view.Portal && exit.State != view.ExitOpen:
		term.Text = "The way down. It opens when the floor is won."
	case exit.Kind == view.Portal && b.Victory == def.VictoryBoss:
		term.Text = "It clears the level, and banks whatever is at risk."
	case exit.Kind == view.Portal:
		term.Text = "The way down: it banks nothing, but raises the Depth Bonus."
	case exit.State == view.ExitClosed:
		term.Text = "It has closed for good."
	}
	return term
}

// ExitName names a kind of exit.
func ExitName(exit view.Exit) string {
	return [...]string{view.Portal: "Portal", view.TimedLift: "Lift", view.ReserveLift: "Reserve lift"}[exit.Kind]
}

// ExitState says when an exit that has not closed can be taken, or nothing of an open portal.
func ExitState(exit view.Exit) string {
	switch {
	case exit.Kind == view.ReserveLift:
		return "always open"
	case exit.Kind == view.TimedLift && exit.State == view.ExitDue:
		return "arrives in " + Count(exit.Turns, "turn")
	case exit.Kind == view.TimedLift:
		return "closes in " + Count(exit.Turns, "turn")
	case exit.State == view.ExitDue:
		return "opens on victory"
	}
	return ""
}

func explainLoot(loot view.Loot) string {
	switch loot.Kind {
	case view.LootGold:
		return "Yours to keep only once it is banked."
	case view.LootValuable, view.LootOre:
		return fmt.Sprintf("A valuable, worth %d Gold when banked.", loot.Worth)
	case view.LootGear:
		return fmt.Sprintf("Gear, worth %d. Put it on in Assembly.", loot.Worth)
	case view.LootPart:
		return "A tower part, for Assembly."
	case view.LootSalve:
		return "It heals. If you can carry no more, it stays here."
	case view.LootKey:
		return "It opens this floor's vault."
	case view.LootChest:
		return "Walk to it to open it."
	default:
		return "Better loot. The guardian holds its key."
	}
}

// What the figures of the HUD mean, each in one line.
const (
	AboutHealth = "Health never returns by itself. At zero the run is lost."
	AboutArmour = "Armour takes damage first, and drops when your turn starts."
	AboutGold   = "Gold is spent in shops, or banked by a lift on a level not yet cleared."
	AboutRisk   = "What a death would lose: Gold, ore, and finds outside the Safe Pocket."
	AboutPocket = "The Safe Pocket holds your dearest finds, and a death keeps them."
	AboutGhost  = "Turns ahead of your best time on this level, or behind it."
	AboutReplay = "This level is cleared already: the run banks nothing, but can set a best time."
)

// AboutDrop says in one line what starting below the first floor means.
const AboutDrop = "A shorter run, with a ready-made build and less Gold."

// Glossary explains the words that a run uses, and none that do not apply to it.
func Glossary(run *view.Run) []view.Term {
	terms := []view.Term{
		{Name: "Gold", Text: AboutGold},
		{Name: "Coin", Text: "Coin builds and upgrades towers, and lasts one battle. It never turns into Gold."},
	}
	add := func(applies bool, name, text string) {
		if applies {
			terms = append(terms, view.Term{Name: name, Text: text})
		}
	}
	replay := run.Mode == view.ModeReplay
	add(replay, "Replay", AboutReplay)
	add(run.Ghost != nil, "Ghost", AboutGhost)
	add(HasRisk(run), "At risk", AboutRisk)
	add(HasRisk(run), "Depth Bonus", "It grows with each portal, and multiplies Gold and valuables when they are banked.")
	add(run.PocketSlots > 0, "Safe Pocket", AboutPocket)
	add(!replay, "Lift", "The safe exit: it banks your haul, moves the checkpoint and ends the run. In mid-fight, its cage gives armour while you board.")
	add(!replay, "Portal", "The way down: it banks nothing, but raises the Depth Bonus and offers a boon.")
	add(run.Mode == view.ModeFirstClear, "Checkpoint", "The deepest fight of a run that you ended by a lift. A run may start as deep as that, with a ready-made build.")
	add(len(run.Relics) > 0, "Relic", AboutRelics)
	return append(terms, []view.Term{
		{Name: "Health", Text: AboutHealth},
		{Name: "Armour", Text: AboutArmour},
		{Name: "Flank", Text: "A tower that hits an enemy from the side away from you crits it, and pins it for the round."},
		{Name: "Design", Text: "A tower made of a Muzzle (what it fires), a Bearing (where it reaches) and a Base (health and cost)."},
		{Name: "Set bonus", Text: "Two or three parts with the same tag, in one design, add the tag's bonus."},
		{Name: "Boon", Text: "An upgrade taken on each descent. Boons add up, and last for the run."},
		{Name: "Find", Text: "A valuable, which has only a price, or a piece of gear, which can be worn."},
	}...)
}
