package effect

import (
	"lodefall/game/def"
	"lodefall/game/event"
	"lodefall/game/internal/rules"
	"lodefall/game/internal/state"
	"lodefall/game/view"
)

// verbs holds what each effect does in a battle, to one of the units that it picked.
var verbs = [def.VerbCount]func(s scene, u *state.Unit){
	def.DoDamage:  doDamage,
	def.DoArmour:  func(s scene, u *state.Unit) { s.Shield(u, s.amount(u)) },
	def.DoHeal:    func(s scene, u *state.Unit) { s.Heal(u, s.amount(u)) },
	def.DoApply:   func(s scene, u *state.Unit) { s.Apply(u, s.e.Status, s.amount(u), s.InEnemyPhase()) },
	def.DoCleanse: func(s scene, u *state.Unit) { s.Cleanse(u, s.e.Status) },
	def.DoPin:     func(s scene, u *state.Unit) { s.Pin(u) },
	def.DoPush:    doShove,
	def.DoPull:    doShove,
	def.DoSwap:    func(s scene, u *state.Unit) { s.Swap(s.self, u) },
	def.DoLeap:    doLeap,
	def.DoCancel:  func(s scene, u *state.Unit) { s.Cancel(u) },
	def.DoProvoke: doProvoke,
	def.DoDestroy: doDestroy,
	def.DoSummon:  doSummon,
	def.DoLay:     func(s scene, u *state.Unit) { s.Lay(s.e.Terrain, u.At) },

	def.DoFire:    func(s scene, u *state.Unit) { s.Fire(u, s.amount(u)) },
	def.DoBuild:   doBuild,
	def.DoUpgrade: func(s scene, u *state.Unit) { s.Upgrade(u, 0) },
	def.DoScrap:   func(s scene, u *state.Unit) { s.Scrap(u, s.amount(u)) },

	def.DoDraw:      func(s scene, u *state.Unit) { s.DrawCards(s.amount(u)) },
	def.DoRecall:    func(s scene, u *state.Unit) { s.Recall(s.amount(u)) },
	def.DoEnergy:    func(s scene, u *state.Unit) { s.Gain(s.Purse(def.PayCards), s.amount(u)) },
	def.DoSteps:     func(s scene, u *state.Unit) { s.Gain(s.Purse(def.PaySteps), s.amount(u)) },
	def.DoCoin:      func(s scene, u *state.Unit) { s.Gain(s.Purse(def.PayTowers), s.amount(u)) },
	def.DoReadyDash: func(s scene, _ *state.Unit) { s.Ready(def.PayDash) },
	def.DoAddCard:   doAddCard,

	def.DoEach:   doEach,
	def.DoWhen:   doWhen,
	def.DoSay:    func(s scene, _ *state.Unit) { s.Log.Add(event.Event{Kind: event.Said, Text: s.e.Text}) },
	def.DoWait:   doWait,
	def.DoGate:   doGate,
	def.DoChoice: doChoice,
}

func doDamage(s scene, u *state.Unit) {
	direct := s.frame.Card != nil && !s.selfHarm()
	s.Hurt(u, rules.Blow{By: s.author(), Cause: s.frame.Cause, Amount: s.amount(u), Direct: direct})
}

func doShove(s scene, u *state.Unit) {
	s.Shove(u, rules.Shove{By: s.author(), Centre: new(s.centre()).Nearest(u.At), Tiles: s.amount(u), Pull: s.e.Do == def.DoPull})
}

func doLeap(s scene, u *state.Unit) {
	free := s.Room(u).Less(s.Barred(u))
	if to, ok := free.Nearest(s.targetTile()); ok && to != u.At && !u.Dead {
		s.Jump(u, to, event.Leapt)
	}
}

func doProvoke(s scene, u *state.Unit) {
	if !u.Aim.Empty() {
		s.Volley(u)
		u.Intent = 0
	}
}

func doDestroy(s scene, u *state.Unit) {
	if !u.Dead && u.Role != view.RoleDiver && u.Role != view.RoleBoss {
		s.Kill(u, rules.Blow{By: s.author(), Cause: s.frame.Cause})
	}
}

func doSummon(s scene, u *state.Unit) {
	for range min(s.amount(u), state.MaxUnits) {
		s.Summon(s.e.Enemy, s.self.At)
	}
}

func doBuild(s scene, _ *state.Unit) {
	chosen := -1
	for i, d := range s.Designs {
		if (s.muzzle() == nil || d.Muzzle() == s.muzzle()) && (chosen < 0 || s.BuildCost(i) < s.BuildCost(chosen)) {
			chosen = i
		}
	}
	if at, ok := s.Sites().Nearest(s.targetTile()); ok && chosen >= 0 {
		s.Build(chosen, at, 0)
	}
}

func doAddCard(s scene, u *state.Unit) {
	for range copies(s.amount(u)) {
		s.AddCard(s.e.Card, s.e.Pile)
	}
}

func doEach(s scene, u *state.Unit) {
	frame := s.nested(s.e.Then)
	frame.Self = u.ID
	s.Queue(frame)
}

func doWhen(s scene, u *state.Unit) {
	frame := s.nested(branch(s.e, s.holds(s.e.If, u)))
	if who := s.e.Whom(); who != def.ToTarget && who != def.ToSelf && who != def.ToDiver {
		frame.Target, frame.Tile = u.ID, u.At
	}
	s.Queue(frame)
}

func doWait(s scene, u *state.Unit) {
	s.hold(view.HoldWait, event.Event{Kind: event.Waited, Amount: s.amount(u)})
}

func doGate(s scene, _ *state.Unit) {
	s.hold(view.HoldGate, event.Event{Kind: event.Gated, By: s.self.ID, Text: s.e.Text})
}

// hold stops the phase until the screen releases it. A fork has no screen.
func (s scene) hold(hold view.Hold, e event.Event) {
	if s.Log.Add(e); !s.Fork.Hidden {
		s.Hold = hold
	}
}

func doChoice(s scene, u *state.Unit) {
	for _, option := range s.e.Options {
		if s.InPlayerPhase() && s.holds(option.If, u) {
			s.Hold = view.HoldChoice
		}
	}
}
