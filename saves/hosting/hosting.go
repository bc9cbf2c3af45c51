// Package hosting is the port behind which a server keeps everything: its secrets, its players'
// saves, the scoreboard and the bans. [Folder] serves one server, and package postgres any number.
package hosting

import (
	"errors"
	"time"

	"lodefall/saves"
	"lodefall/saves/scores"
)

// Store is what a server keeps. It is safe for concurrent use.
type Store interface {
	// Where says where the store is, without any password.
	Where() string
	// Err returns why the store cannot be reached, or nil.
	Err() error
	Close() error

	// Secret returns one, which it first creates if there is none.
	Secret(name string, create func() ([]byte, error)) ([]byte, error)
	Board() scores.Board

	// Claim gives this server a player's saves to write, after a wait for any other that has them. It adds
	// a new player, or returns [ErrFull] if there are most already. Wanted is called, and must
	// not block, if another server asks for the saves or turns out to have taken them.
	Claim(id string, most int, wanted func()) (Claim, error)
	// Saves returns a player's files for reading, whoever has the claim.
	Saves(id string) saves.Files
	// Players returns all who have saves, by id.
	Players() ([]Player, error)

	// Away returns at most so many players who are not kept, and have been away for so long, the longest first.
	Away(age time.Duration, most int) ([]string, error)
	// Keep notes that a player is never to expire.
	Keep(id string) error
	// Expire removes a player's saves and name, unless they are kept or have come back within age.
	Expire(id string, age time.Duration) (removed bool, err error)

	// Bans returns them by target.
	Bans() ([]Ban, error)
	// Ban adds one, in the place of any of its target.
	Ban(Ban) error
	Unban(target string) (found bool, err error)
}

// Claim is the right to write one player's saves.
type Claim interface {
	// Files fail to write with [saves.ErrTakenOver] once there is a later claim.
	Files() saves.Files
	// Lost reports whether there is known to be a later claim.
	Lost() bool
	// Release gives the claim up.
	Release()
}

// ErrFull says that there is no room for another player.
var ErrFull = errors.New("the server has all the players that it can keep")

// Player is someone who has saves.
type Player struct {
	scores.Player
	// Seen is when they last came or left.
	Seen time.Time `json:"seen"`
}

// Ban keeps someone out.
type Ban struct {
	// Target is a player's id, or addresses such as 192.0.2.0/24.
	Target string    `json:"target"`
	Reason string    `json:"reason,omitempty"`
	Since  time.Time `json:"since"`
}

// The names of a server's secrets.
const (
	HostKey      = "host_key"
	HostKeyECDSA = "host_key_ecdsa"
	HostKeyRSA   = "host_key_rsa"
	DailySecret  = "daily_secret"
)
