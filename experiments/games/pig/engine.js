// Roll as often as you dare. A 1 loses what the turn has gathered, and holding banks it.

const BUST = 1;

function rollDie(sides) {
  return 1 + Math.floor(Math.random() * sides);
}

class Pig {
  constructor({ opponents, goal, sides, headStart, rivals }) {
    this.goal = goal;
    this.sides = sides;
    this.rivals = rivals;
    // Seat 0 begins, and a die decides where the player sits.
    this.player = rollDie(opponents + 1) - 1;
    this.scores = Array(opponents + 1).fill(0).with(this.player, headStart);
    this.busts = this.scores.map(() => 0);
    this.seat = 0;
    this.round = 1;
    this.gathered = 0;
    this.winner = null;
  }

  roll() {
    const roll = rollDie(this.sides);
    if (roll === BUST) {
      this.busts[this.seat]++;
      return this.passOn();
    }
    this.gathered += roll;
    if (this.scores[this.seat] + this.gathered >= this.goal) this.hold();
  }

  hold() {
    this.scores[this.seat] += this.gathered;
    if (this.scores[this.seat] < this.goal) return this.passOn();
    this.winner = this.seat;
    document.getElementById("status").textContent = `Seat ${this.seat + 1} wins`;
  }

  passOn() {
    this.gathered = 0;
    this.seat = (this.seat + 1) % this.scores.length;
    if (this.seat === 0) this.round++;
  }

  copy() {
    const lists = { scores: [...this.scores], busts: [...this.busts] };
    return Object.assign(Object.create(Pig.prototype), this, lists);
  }
}
