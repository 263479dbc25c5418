# Links common alone: the solver cannot be handed a layout.
minewire_library(solver
  SOURCES analysis.cpp candidates.cpp coin.cpp counter.cpp endgame.cpp estimate.cpp frontier.cpp guess.cpp
          hint.cpp lookahead.cpp outlook.cpp phrase.cpp position.cpp proof.cpp prover.cpp state_graph.cpp
          survey.cpp
          explanation.cpp ladder.cpp pattern.cpp
  PUBLIC minewire_common)
