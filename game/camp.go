package game

import (
	"slices"

	"cmp"

	"lodefall/game/command"
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/progress"
	"lodefall/game/internal/run"
	"lodefall/game/internal/viewof"
	"lodefall/game/lists"
	"lodefall/game/view"
)

// PurchaseSkill buys a skill's first level at camp.
func (g *Game) PurchaseSkill(id def.ID) error {
	return g.trade(command.Command{Do: command.BuySkill, ID: id})
}

// UpgradeSkill buys an owned skill's next level at camp.
func (g *Game) UpgradeSkill(id def.ID) error {
	return g.trade(command.Command{Do: command.UpgradeSkill, ID: id})
}

func (g *Game) trade(cmd command.Command) error {
	playthrough, no := g.afterTrade(cmd, g.events())
	if !no.Refused() {
		g.slot.Progress = playthrough
	}
	return no.Err()
}

// afterTrade returns the playthrough as a camp command would leave it. Checking a
// command is doing it and dropping the result, so the two cannot disagree.
func (g *Game) afterTrade(cmd command.Command, log *event.Log) (p progress.Playthrough, no command.Refusal) {
	p = g.slot.Progress
	if no = p.AtCamp(); no.Refused() {
		return p, no
	}
	if g.run != nil {
		return p, errNotNow
	}
	switch cmd.Do {
	case command.BuySkill, command.UpgradeSkill:
		switch skill := g.setup.Content.Skills.Find(cmd.ID); {
		case skill == nil:
			no = noSuch("skill")
		case cmd.Do == command.BuySkill:
			no = p.PurchaseSkill(skill, log)
		default:
			no = p.UpgradeSkill(skill, log)
		}
	case command.BuyUnlock, command.SwitchUnlock:
		no = g.tradeUnlock(&p, cmd, log)
	case command.Equip, command.Unequip:
		no = p.Wear(cmd.Index, cmd.Do == command.Equip)
	case command.Blueprint:
		no = p.Blueprint(cmd.Index, log)
	case command.SellFind:
		no = p.Sell(cmd.Index, log)
	default:
		no = errNotNow
	}
	return p, no
}

func (g *Game) legalAtCamp(buf []command.Command) []command.Command {
	c := g.setup.Content
	for _, level := range g.campaign {
		if g.campaign.Reachable(&g.slot.Progress, level) {
			buf = g.appendDives(buf, level)
		}
	}
	for _, u := range g.unlocks() {
		buf = g.appendIfLegal(buf, command.Command{Do: command.BuyUnlock, ID: u.ID}, command.Command{Do: command.SwitchUnlock, ID: u.ID})
	}
	for _, skill := range c.Skills.Sorted() {
		buf = g.appendIfLegal(buf, command.Command{Do: command.BuySkill, ID: skill.ID}, command.Command{Do: command.UpgradeSkill, ID: skill.ID})
	}
	for i := range g.slot.Stash {
		for _, do := range []command.Do{command.Equip, command.Unequip, command.Blueprint, command.SellFind} {
			buf = g.appendIfLegal(buf, command.Command{Do: do, Index: i})
		}
	}
	return buf
}

func (g *Game) appendDives(buf []command.Command, level *def.Level) []command.Command {
	c := g.setup.Content
	for _, diver := range c.Campaign.Roster() {
		for _, kit := range c.Campaign.KitsOf(diver) {
			for _, floor := range run.Starts(c, level, g.slot.Checkpoint(level)) {
				buf = g.appendIfLegal(buf, command.Command{Do: command.Dive, ID: level.ID, Diver: diver.ID, Kit: kit.ID, Floor: floor})
			}
		}
	}
	return buf
}

func (g *Game) camp() *view.Camp {
	c, p := g.setup.Content, &g.slot.Progress
	v := &view.Camp{Name: p.Name, Ironclad: p.Ironclad, Lives: p.Lives, Bank: p.Bank.Int(), Runs: p.Runs}
	v.Levels = lists.Map(g.campaign, g.showLevel)
	v.Next = slices.Index(g.campaign, g.campaign.Next(p))
	v.Divers, v.Unlocks = lists.Map(c.Campaign.Roster(), g.showDiver), lists.Map(g.unlocks(), g.showUnlock)
	v.Kits = v.Divers[0].Kits
	v.Skills = lists.Map(c.Skills.Sorted(), func(skill *def.Skill) view.Skill { return viewof.Skill(skill, p.Skills) })
	v.Parts = lists.Map(p.Parts, func(piece def.Piece) view.Part { return viewof.Part(c, piece) })
	for _, piece := range p.Stash {
		shown := viewof.Find(piece.Find, piece.Level)
		shown.Worn = piece.Worn
		v.Stash = append(v.Stash, shown)
	}
	return v
}

func (g *Game) showLevel(l *def.Level) view.Level {
	v := view.Level{
		ID: l.ID, Name: l.Name, Text: cmp.Or(l.Text, l.Biome.Text), Palette: l.Biome.Palette, Pressures: run.Pressures(l), Pay: l.Pay,
		Reachable: g.campaign.Reachable(&g.slot.Progress, l), Cleared: g.slot.HasCleared(l),
		Checkpoint: g.slot.Checkpoint(l), After: lists.Map(l.After, func(l *def.Level) string { return l.Name }),
	}
	if best, ok := g.bestTime(l, g.setup.Content.Campaign.Diver); ok {
		v.BestTime = best.Time.Turns()
	}
	v.Starts = run.Starts(g.setup.Content, l, v.Checkpoint)
	v.Checkpoint = slices.Max(v.Starts)
	v.Floors = lists.Map(g.setup.Content.Track(l), func(floor *def.Floor) def.FloorType { return floor.Type })
	return v
}

func (g *Game) showDiver(d *def.Diver) view.Diver {
	c := g.setup.Content
	v := viewof.Diver(d)
	v.Needs, v.BestTimes = g.diverNeeds(d), map[def.ID]int{}
	for _, k := range c.Campaign.KitsOf(d) {
		kit := viewof.Kit(c, k)
		kit.Needs = g.kitNeeds(d, k)
		v.Kits = append(v.Kits, kit)
	}
	for _, l := range g.campaign {
		if best, ok := g.bestTime(l, d); ok {
			v.BestTimes[l.ID] = best.Time.Turns()
		}
	}
	return v
}
