name: FTP goal
title: A higher FTP
sport: cycling
ends_in_test: true
phases: {build: 0.45, peak: 0.15}
taper: [0.80, 0.45]
