package plain

import (
	"fmt"

	"lodefall/game"
	"lodefall/game/def"
	"lodefall/host"
	"lodefall/tui/internal/present"
)

func (s *session) title() {
	h := s.host
	last, played := h.LastSlot()
	m := menu{question: "Title.", brief: true, zero: &choice{label: "Quit", do: func() { s.over = true }}}
	if !h.Settings().TutorialDone {
		m.question += " The tutorial is short."
	}
	s.say(h.NewSlotMods())
	m.offer(choice{label: "Continue " + last.Name, do: func() { s.resume(last.Name) }}.needs(played && !last.Over, "there is nothing to continue"))
	m.add("New", func() { s.enter(h.Create(h.FreeName(), false)) })
	m.add("Tutorial", func() { s.enter(h.Tutorial()) })
	m.add("Slots", s.slots)
	m.add("Daily", s.daily)
	m.add("Sandbox", s.sandbox)
	m.add("Records", s.records)
	m.add("Compendium", s.compendium)
	m.offer(choice{label: "Mods", do: func() { s.ask(s.mods()) }}.needs(!h.Remote(), "a server chooses its own"))
	if err := h.ProfileErr(); err != nil {
		s.say(present.Sentences(err.Error()))
		m.add("Mend profile", s.repairProfile)
	}
	s.ask(m)
}

// resume opens a slot, and offers the previous good copy of a damaged one.
func (s *session) resume(name string) {
	if err := s.host.Open(name); host.Restorable(err) {
		s.confirmWith(present.Restore(err), func() { s.enter(present.OpenRestored(s.host, name)) })
	} else {
		s.enter(err)
	}
}

func (s *session) repairProfile() {
	m := menu{question: present.AboutProfile}
	m.add("Use the previous copy", func() { s.failed(s.host.RestoreProfile()) })
	m.add("Start afresh", func() { s.failed(s.host.ResetProfile()) })
	s.ask(m)
}

func (s *session) daily() {
	day, start := s.host.Today(), func() { s.enter(s.host.Daily()) }
	if _, diver, kit, err := s.host.DailyStart(day.Date); err == nil {
		s.sayf("Today's diver and kit: %s.", present.Outfit(diver.Name, kit.Name))
	}
	if label, practice := present.DailyStart(day); practice {
		s.confirm(line(present.DailyStatus(day, nil)...)+" "+label+"?", start)
	} else {
		start()
	}
}

func (s *session) sandbox() {
	c, err := s.host.Content()
	if s.failed(err) {
		return
	}
	levels := menu{question: "Nothing is at stake in the sandbox. A fight from which level?"}
	for _, level := range c.Campaign.Order() {
		levels.add(level.Name, func() {
			kits := menu{question: "With which kit?"}
			for _, kit := range c.Campaign.AllKits() {
				kits.add(list(kit.Name, textIf(len(c.Campaign.Roster()) > 1, "of the %s", c.Campaign.DiverOf(kit).Name)), func() { s.pickFight(level, game.Trial{Level: level.ID, Kit: kit.ID}) })
			}
			s.askUnlessOne(kits)
		})
	}
	s.askUnlessOne(levels)
}

func (s *session) pickFight(level *def.Level, trial game.Trial) {
	m, listed := menu{question: "Which fight?"}, map[def.ID]bool{}
	for i, floor := range level.Biome.Floors {
		for _, e := range floor.Fights() {
			if !listed[e.ID] {
				listed[e.ID] = true
				m.add(fmt.Sprintf("%s, floor %d", e.Name, i+1), func() {
					trial.Encounter = e.ID
					s.enter(s.host.Sandbox(trial))
				})
			}
		}
	}
	s.ask(m)
}

func (s *session) mods() menu {
	mods, err := s.host.Mods()
	s.failed(err)
	m := menu{question: "Switch which mod for new slots?" + textIf(s.host.ModsDir() != "", " Mods go in %s.", s.host.ModsDir())}
	states := map[bool]string{true: "on", false: "off"}
	for _, mod := range mods {
		m.offer(choice{label: list(mod.Name, mod.Byline(), states[mod.On]), detail: mod.Text, do: func() {
			if !s.failed(s.host.SwitchMod(mod.Name, !mod.On)) {
				s.sayf("%s is %s.", mod.Name, states[!mod.On])
			}
		}})
	}
	return m
}
