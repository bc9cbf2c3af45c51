// Package effect is the language that cards, hooks, moves, terrain, events and
// boons are written in. It runs their scripts, and puts them into words.
//
// Each verb is one entry, in the file of its subject: health.go, statuses.go,
// movement.go, terrain.go, enemies.go, towers.go, cards.go, piles.go, resources.go,
// change.go, choice.go, flow.go, flags.go or rewards.go. verb.go says what an entry can
// hold. Each count is one entry in counts.go, and each test of a condition one in conditions.go.
package effect
