apiVersion: v2
name: neurogrove
description: A service that evolves small neural networks
type: application
version: 0.1.0
appVersion: 0.1.0
