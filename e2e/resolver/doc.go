// Package resolver holds the tests that put the same question to olmwave's resolver and to OLM's own.
// They need no cluster. They are in this module so that the daemon does not depend on OLM's resolver.
package resolver
