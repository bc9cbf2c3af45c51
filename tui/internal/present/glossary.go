package present

import "lodefall/game/view"

// What the figures of the HUD mean, each in one line.
const (
	AboutHealth = "Health never returns by itself. At zero the run is lost."
	AboutArmour = "Armour takes damage first, and drops when your turn starts."
	AboutGold   = "Gold is spent in shops, or banked by a lift on a level not yet cleared."
	AboutRisk   = "What a death would lose: your Gold, and finds outside the Safe Pocket."
	AboutPocket = "The Safe Pocket holds your dearest finds, and a death keeps them."
	AboutGhost  = "Turns ahead of your best time on this level, or behind it."
	AboutReplay = "This level is cleared already: the run banks nothing, but can set a best time."
)

// AboutDrop says in one line what starting below the first floor costs.
const AboutDrop = "Deeper is far harder: you miss the boons, loot and Gold above."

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
	add(Risks(run), "At risk", AboutRisk)
	add(Risks(run), "Depth Bonus", "It grows with each portal, and multiplies Gold and valuables when they are banked.")
	add(run.PocketSlots > 0, "Safe Pocket", AboutPocket)
	add(!replay, "Lift", "The safe exit: it banks your haul, moves the checkpoint and ends the run. In mid-fight, its cage gives armour while you board.")
	add(!replay, "Portal", "The way down: it banks nothing, but raises the Depth Bonus and offers a boon.")
	add(run.Mode == view.ModeFirstClear, "Checkpoint", "The deepest fight of a run that you ended by a lift. A run may start as deep as that, though deeper is far harder.")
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
