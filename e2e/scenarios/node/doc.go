// Package node holds the scenarios that need a real node: olmwave's own image and operators' code run there as pods. Each has a node to itself.
package node
