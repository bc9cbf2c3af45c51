package plain

import (
	"fmt"
	"slices"

	"lodefall/game/command"
	"lodefall/game/view"
	"lodefall/tui/internal/present"
)

func (s *session) camp() {
	c := s.view.Camp
	if s.arrived() {
		s.say(sentences("Camp, in the slot "+c.Name, when(c.Ironclad, "Ironclad, with %d of its lives left", c.Lives)))
	}
	m := menu{question: fmt.Sprintf("The bank holds %d Gold.", c.Bank), brief: true, zero: &choice{label: "Title", do: s.leave}}
	m.add("Dive", s.pickLevel)
	m.add("Skills", func() { s.ask(s.skills()) })
	m.offer(choice{label: "Loadout, stash and blueprints", do: func() { s.ask(s.stash()) }}.needs(len(c.Stash) > 0, "the stash is empty"))
	m.add("Achievements", s.achievements)
	m.add("Seed", func() {
		if seed, ok := s.text("Type the seed of the next run."); ok && !s.failed(s.host.SetSeed(seed)) {
			s.sayf("The next run's seed is %s.", seed)
		}
	})
	s.ask(m)
}

func (s *session) pickLevel() {
	m := menu{question: "Which level?"}
	for _, l := range slices.Backward(s.view.Camp.Levels) {
		if l.Reachable {
			kind := either(l.Cleared, "a Replay, which banks nothing", "a First Clear")
			detail := sentences(list(kind, when(l.BestTime > 0, "best time %d turns", l.BestTime)), sentences(each(l.Pressures, term)...))
			m.offer(choice{label: l.Name, detail: detail, do: func() { s.pickKit(l) }})
		}
	}
	s.askUnlessOne(m)
}

func (s *session) pickKit(l view.Level) {
	m := menu{question: "Which kit?"}
	for _, k := range s.view.Camp.Kits {
		m.offer(choice{label: k.Name, detail: spoken(k.Text), do: func() { s.pickFloor(l, k) }}.needs(k.Needs == "", "locked: "+spoken(k.Needs)))
	}
	s.askUnlessOne(m)
}

func (s *session) pickFloor(l view.Level, k view.Kit) {
	m := menu{question: "Start where? A deep start has a card and the parts for each fight skipped. " + present.AboutDrop}
	for _, floor := range l.Starts {
		m.offer(s.move(fmt.Sprintf("Floor %d, %s", floor, l.Floors[floor-1]), command.Command{Do: command.Dive, ID: l.ID, Kit: k.ID, Floor: floor}))
	}
	s.askUnlessOne(m)
}

func (s *session) skills() menu {
	m := menu{question: fmt.Sprintf("Buy which skill? The bank holds %d Gold.", s.view.Camp.Bank)}
	for _, k := range s.view.Camp.Skills {
		cmd := command.Command{Do: command.BuySkill, ID: k.ID}
		if k.Level > 0 {
			cmd.Do = command.UpgradeSkill
		}
		c := s.move(list(k.Name, when(k.Level > 0, "level %d of %d", k.Level, k.Top)), cmd)
		m.offer(c.with(sentences(when(k.Level > 0, "%s", spoken(k.Text)), when(k.Price > 0, "for %d Gold: %s", k.Price, spoken(k.Next)))))
	}
	return m
}

func (s *session) stash() menu {
	m := menu{question: "Which find? Those that are worn are the loadout."}
	for i, f := range s.view.Camp.Stash {
		m.add(find(f), func() {
			uses := menu{question: fmt.Sprintf("%s. The bank holds %d Gold.", f.Name, s.view.Camp.Bank)}
			switch {
			case f.Worn:
				uses.offer(s.move("Take it off", indexed(command.Unequip, i)))
			case f.Slot != nil:
				uses.offer(s.move("Wear it as your "+present.Title(*f.Slot), indexed(command.Equip, i)))
			}
			if f.Blueprint > 0 {
				uses.offer(s.move(fmt.Sprintf("Blueprint, for %d Gold", f.Blueprint), indexed(command.Blueprint, i)).with(spoken(f.Next)))
			}
			uses.offer(s.move(fmt.Sprintf("Sell it for %d Gold", f.Price), indexed(command.SellFind, i)))
			s.ask(uses)
		})
	}
	return m
}
