// Package scenarios holds the scenarios that run olmwave against real OLM. They are all in this one package
// so that they share a pool of clusters.
package scenarios
