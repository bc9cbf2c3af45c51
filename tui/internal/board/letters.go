package board

import (
	"slices"
	"strings"

	"lodefall/game/event"
	"lodefall/game/view"
	"lodefall/tui/internal/canvas"
)

// alphabet leaves out the letters that pass for a digit or a mark.
const alphabet = "abcdefghjkmnpqrstuwy"

// dealLetters gives letters out, unless the intents, in their box, have too few lines
// for one each: in a crowd they would lead nowhere.
func (p *painter) dealLetters(box canvas.Rect) {
	b := p.View.Battle
	room := box.H - frame - p.noticeRows(b, box.W-2*frame)
	if bossOf(b) != nil {
		room--
	}
	if list, _ := entries(p.th, b, len(b.Units)); len(list) <= room {
		p.letters = letters(b, p.th.ASCII)
	}
}

// letters tells apart the awake enemies that have both name and health in common.
// In ASCII they are capitals, as the shapes are small letters.
func letters(b *view.Battle, ascii bool) map[event.UnitID]string {
	given, alphabet := map[event.UnitID]string{}, alphabet
	if ascii {
		alphabet = strings.ToUpper(alphabet)
	}
	for _, u := range b.Units {
		alike := func(other view.Unit) bool {
			return other.ID != u.ID && !other.Asleep && other.Name == u.Name && other.Health == u.Health
		}
		if n := len(given); n < len(alphabet) && u.Role.Enemy() && !u.Asleep && slices.ContainsFunc(b.Units, alike) {
			given[u.ID] = alphabet[n : n+1]
		}
	}
	return given
}
