// Package olm says what OLM's objects mean. It is pure: a Snapshot goes in, and facts
// and Writes come out. Package cluster connects it to an API server, package dump to files.
package olm
