apiVersion: v2
name: olmwave
description: Upgrades OLM operators wave by wave, and explains those that are stuck
type: application
version: 0.1.0
kubeVersion: ">=1.29.0-0"
home: https://github.com/olmwave/olmwave
