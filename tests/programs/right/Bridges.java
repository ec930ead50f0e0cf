import java.io.*;

public class Bridges {
    static String scroll;
    static String[] bridges = new String[2];
    static Integer[][][] memo = new Integer[2][101][20];

    static int ways(int bridge, int first, int position) {
        if (position == scroll.length()) return 1;
        if (memo[bridge][first][position] != null) return memo[bridge][first][position];
        int sum = 0;
        for (int stone = first; stone < bridges[bridge].length(); stone++)
            if (bridges[bridge].charAt(stone) == scroll.charAt(position)) sum += ways(1 - bridge, stone + 1, position + 1);
        return memo[bridge][first][position] = sum;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        scroll = in.readLine();
        bridges[0] = in.readLine();
        bridges[1] = in.readLine();
        int answer = ways(0, 0, 0) + ways(1, 0, 0);
        System.out.println(answer);
    }
}
